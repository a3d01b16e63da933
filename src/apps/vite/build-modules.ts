import { posix } from 'node:path'
import type { PackFolder } from '../../adapters/node/build/pack-folder.js'

/**
 * The code that stands in for some of CRADL's own modules in a production build, by module id. `contentEntry` is the
 * file of `cradl/content`. With these, no source reader, and no format that the pack does not use, is reachable.
 */
export function builtModules(contentEntry: string, folder: PackFolder): Map<string, string> {
  // Whether the game's code names a spare rig is not known until all of it has been loaded.
  const hasSpareRig = folder.spare.some((path) => ['rig', 'sheet'].includes(folder.kindOf(path) ?? ''))
  const flat = Array.from(folder.compiled.rigs.values(), (rig) => 'parts' in rig)
  const idOf = (path: string): string => posix.join(posix.dirname(contentEntry), path + posix.extname(contentEntry))
  const reexport = (names: string, path: string): string => `export { ${names} } from ${JSON.stringify(idOf(path))}`
  const ifUsed = (used: boolean, name: string, path: string): string =>
    used ? reexport(name, path) : `export function ${name}() {}`
  const rigs = [
    ifUsed(hasSpareRig || flat.includes(true), 'planOfFlat', 'rig/plan-flat'),
    ifUsed(hasSpareRig || flat.includes(false), 'planOf', 'rig/plan'),
  ]
  return new Map([
    [idOf('loader/load-pack'), reexport('loadPack', 'built/load-pack')],
    [idOf('built/rigs'), rigs.join('\n')],
    [idOf('../adapters/ink/source'), reexport('ink as inkSource', '../adapters/ink/index')],
  ])
}
