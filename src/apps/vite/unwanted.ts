import { readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { PackBuild } from '../../adapters/node/build/build-pack.js'
import type { PackFolder } from '../../adapters/node/build/pack-folder.js'

/** What Vite copies from public/ and no game loads. Every path is relative to the pack's folder. */
export interface Unwanted extends Pick<PackBuild, 'leftOut' | 'compiled'> {
  /** Whether a file in the pack's folder stays at its own path. */
  stays(path: string): boolean
}

interface Game {
  /** The pack lies in public/ itself, among the game's other files. */
  readonly sharesPublic: boolean
  /** The game makes a loader for sources, with `createLoader`. */
  readonly readsSources: boolean
}

/** The working files of the usual tools for art, sound and writing, and editors' backups. */
const WORKING_FILE =
  /(\.(blend\d*|ps[db]|ase(prite)?|kra|xcf|ai|afdesign|spine|tps|aup3?|rpp|flp|als|ink|bak|orig)|~)$/i

export const isOutside = (path: string): boolean => path.startsWith('../')
const stemOf = (path: string): string => path.replace(/\.[^/.][^/]*$/, '')

/** In a folder of the pack's own, that is all that the build does not keep. Elsewhere it is only what no page could use. */
export function unwantedIn(folder: PackFolder, build: PackBuild, { sharesPublic, readsSources }: Game): Unwanted {
  const isSource = (path: string): boolean => ['sequence', 'rig', 'story'].includes(folder.kindOf(path) ?? '')
  const isDraft = (path: string): boolean =>
    WORKING_FILE.test(path) || (isSource(path) && /"(version|inkVersion)"/.test(folder.readText(path)))
  const isShared = (path: string): boolean => sharesPublic || isOutside(path)
  const mayBeTheGames = (path: string): boolean => folder.kindOf(path) === 'sheet' || /\.(vtt|srt)$/i.test(path)

  const compiled = readsSources ? [] : build.compiled.filter((path) => !(isShared(path) && mayBeTheGames(path)))
  const leftOut = [...build.leftOut.filter((path) => !isShared(path) || isDraft(path)), ...workingFilesOutside(folder)]
  const gone = new Set([...compiled, ...leftOut])
  const kept = new Set([...build.own, ...(readsSources ? [...build.compiled, ...build.copied.values()] : [])])
  return { compiled, leftOut, stays: (path) => (sharesPublic ? !gone.has(path) : kept.has(path)) }
}

/** Such as the .blend beside a model that the pack names in another folder. */
function workingFilesOutside({ root, named }: PackFolder): string[] {
  const outside = new Set(named.filter(isOutside))
  const stems = new Set([...outside].map(stemOf))
  return [...new Set([...outside].map(posix.dirname))]
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
    .filter((path) => WORKING_FILE.test(path) && stems.has(stemOf(path)) && !outside.has(path))
}
