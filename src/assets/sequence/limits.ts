import type { JsonDocument } from '../document.js'
import { countValues } from '../select.js'
import { fileError } from '../text.js'

/** Far above real use. They bound the work that a wrong or runaway file can cause. */
export const LIMITS = {
  /** Keys, path points and list entries, with a nested file counted each time that it is placed. */
  keys: 250_000,
  /** Levels of sequences inside the outermost. */
  depth: 16,
  /** Nested sequences placed, at all levels together. */
  placements: 1_000,
  /** Keeps every difference and product of two numbers finite. */
  magnitude: 1e15,
} as const

export function tooManyKeys(count: number): string {
  return `too many keys: ${count} keys, points and entries, and the limit is ${LIMITS.keys}`
}

/** The lists whose items count. */
const COUNTED = [
  ...'tracks paths rotations cameras shots clips subtitles sounds videos waits cues props sequences'.split(' '),
  ...['tracks.*.keys', 'paths.*.keys', 'paths.*.points', 'rotations.*.keys', 'sequences.*.bindings'],
]

/** What one file counts towards `LIMITS.keys`. Throws a `ContentError` if it passes that alone. */
export function countKeys({ data, file }: JsonDocument): number {
  const count = COUNTED.reduce((sum, list) => sum + countValues(data, `${list}.*`), 0)
  if (count > LIMITS.keys) throw fileError(file, tooManyKeys(count))
  return count
}

export const TOO_DEEP = `sequences are nested deeper than the limit of ${LIMITS.depth} levels`
export const TOO_MANY_PLACEMENTS = `more sequences are nested than the limit of ${LIMITS.placements}`
