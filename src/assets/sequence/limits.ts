import type { ItemLimit } from '../json-scan.js'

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

/** What one file counts towards `LIMITS.keys`. */
export const KEY_LIMIT: ItemLimit = {
  lists: {
    tracks: { keys: true },
    paths: { keys: true, points: true },
    rotations: { keys: true },
    cameras: true,
    shots: true,
    clips: true,
    subtitles: true,
    sounds: true,
    videos: true,
    waits: true,
    cues: true,
    props: true,
    sequences: { bindings: true },
  },
  most: LIMITS.keys,
  explain: tooManyKeys,
}

export const TOO_DEEP = `sequences are nested deeper than the limit of ${LIMITS.depth} levels`
export const TOO_MANY_PLACEMENTS = `more sequences are nested than the limit of ${LIMITS.placements}`
