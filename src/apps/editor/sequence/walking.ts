import type { JsonObject } from '../../../assets/json-edit/tree.js'

export const WALK_DIRECTIONS = ['right', 'down', 'left', 'up'] as const

/** A path's `walk` and `idle`, from clips with the usual names, such as `walk-left`, `Walk Up`, `left` or `idle`. */
export function walkingClips(clips: readonly string[]): JsonObject {
  const named = (name: string): string | undefined =>
    clips.find((clip) => name !== '' && clip.toLowerCase().replace(/[^a-z]/g, '') === name)
  const choose = (action: string): JsonObject[string] => {
    const headings = WALK_DIRECTIONS.flatMap((direction) =>
      named(action + direction) ? [[direction, named(action + direction)]] : [],
    )
    return headings.length > 0 ? Object.fromEntries(headings) : named(action)
  }
  const walk = choose('walk') ?? choose('run') ?? choose('')
  return walk ? { walk, idle: choose('idle') } : {}
}
