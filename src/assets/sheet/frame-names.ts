import { ensure } from '../../common/maps.js'
import type { Picture } from '../../rig/definition.js'

/** `walk_01`, `hero/walk-2.png` and Aseprite's `hero #walk 0.aseprite`. */
const NUMBERED = /^(?<stem>.*?)[-_ /.]?(?<number>\d{1,9})(\.[a-z]\w*)?$/i
const LONGEST_NAME = 300
const BY_ASEPRITE = /^(?<title>.+?)( \((?<layer>.+)\))?( #(?<tag>.+?))?( (?<number>\d+))?\.(aseprite|ase)$/

const partsOf = (pattern: RegExp, name = ''): Record<string, string | undefined> =>
  (name.length <= LONGEST_NAME && pattern.exec(name)?.groups) || {}

/** The frames that share a name but for a number, in the order of their numbers. */
export function numberedRuns(frames: readonly Picture[]): Map<string, number[]> {
  const runs = new Map<string, number[]>()
  const parts = frames.map(({ name }) => partsOf(NUMBERED, name))
  for (const [index, { stem }] of parts.entries()) if (stem) ensure(runs, stem, () => []).push(index)
  for (const run of runs.values()) run.sort((a, b) => Number(parts[a].number) - Number(parts[b].number))
  return runs
}

/** Aseprite's Split Tags lists each tag's frames apart, while the tags go on counting those of the sprite. */
export function splitTags(frames: readonly Picture[]): Map<string, number[]> {
  const runs = new Map<string, number[]>()
  for (const [index, { name }] of frames.entries()) {
    const { tag } = partsOf(BY_ASEPRITE, name)
    if (tag !== undefined) ensure(runs, tag, () => []).push(index)
  }
  return runs
}

/** Why an Aseprite export cannot be played, with the setting to change. */
export function whyUnplayable(frames: readonly Picture[], hasTags: boolean): string | undefined {
  const parts = frames.map(({ name }) => partsOf(BY_ASEPRITE, name))
  const several = (part: string): boolean => new Set(parts.flatMap((groups) => groups[part] ?? [])).size > 1
  if (several('layer')) return 'each layer has frames of its own here. Export the sheet again with Split Layers off'
  if (several('title') && hasTags && parts.some(({ tag }) => tag === undefined))
    return 'this sheet holds several sprites, and its tags do not say whose they are. Export each to a sheet of its own'
  return undefined
}
