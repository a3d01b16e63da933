import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import library from '../../tsconfig.lib.json' with { type: 'json' }
import { ROOT, run, tool } from '../root.js'

/** Compiles the entries and the command line, with their types, and copies the data files that lie beside them. */
export function buildLibrary(outDir: string): void {
  run(tool('tsc'), ['--project', 'tsconfig.lib.json', '--outDir', outDir])
  for (const name of readdirSync(join(ROOT, 'src'))) {
    if (library.exclude.includes(`src/${name}`)) continue
    cpSync(join(ROOT, 'src', name), join(outDir, name), { recursive: true, filter: (path) => !path.endsWith('.ts') })
  }
}
