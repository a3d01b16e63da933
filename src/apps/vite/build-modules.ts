import { posix } from 'node:path'
import type { PackBuild } from '../../adapters/node/build/build-pack.js'

/**
 * The code that stands in for some of CRADL's own modules in a production build, by module id. `contentEntry` is the
 * file of `cradl/content`. With these, no source reader, and no format that the pack does not use, is reachable.
 */
export function builtModules(contentEntry: string, uses: PackBuild['uses']): Map<string, string> {
  const idOf = (path: string): string => posix.join(posix.dirname(contentEntry), path + posix.extname(contentEntry))
  const reexport = (names: string, path: string): string => `export { ${names} } from ${JSON.stringify(idOf(path))}`
  const ifUsed = (used: boolean, name: string, path: string): string =>
    used ? reexport(name, path) : `export function ${name}() {}`
  const rigs = [
    ifUsed(uses.rigFiles, 'planOfFlat', 'rig/plan-flat'),
    ifUsed(uses.sheetsOrPictures, 'planOf', 'rig/plan'),
  ]
  return new Map([
    [idOf('loader/load-pack'), reexport('loadPack', 'built/load-pack')],
    [idOf('built/rigs'), rigs.join('\n')],
    [idOf('../adapters/ink/source'), reexport('ink as inkSource', '../adapters/ink/index')],
  ])
}
