import { cpSync } from 'node:fs'
import { join } from 'node:path'
import library from '../../tsconfig.lib.json' with { type: 'json' }
import { ROOT, run, tool } from '../root.js'

/** Compiles the entries and the command line, with their types, and copies the data files that lie beside them. */
export function buildLibrary(outDir: string): void {
  // inkjs's declarations import without endings, so under Node's resolution all its types are lost.
  const resolution = ['--module', 'preserve', '--moduleResolution', 'bundler']
  run(tool('tsc'), ['--project', 'tsconfig.lib.json', '--outDir', outDir, ...resolution])
  const excluded = library.exclude.map((path) => join(ROOT, path))
  const filter = (path: string): boolean => !path.endsWith('.ts') && !excluded.includes(path)
  cpSync(join(ROOT, 'src'), outDir, { recursive: true, filter })
}
