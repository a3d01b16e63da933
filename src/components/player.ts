import { defineComponent, type Row } from './define.js'
import { isName, isText, listOf } from './saved-fields.js'

/** What the game has reported about the local player. All but `inCombat` outlasts travel. */
export interface Player extends Row {
  alive: boolean
  inCombat: boolean
  loadout: string | null
  pilot: string | null
  language: string | null
  level: string | null
  /** The levels whose intro was completed or skipped in this launch. */
  readonly visited: Set<string>
  /** The scenes that have been watched or skipped to their end in this save, each as `intro:LEVEL` or `cutscene:ID`. */
  readonly seen: Set<string>
  /** Those of them that were watched. */
  readonly completed: Set<string>
}

export const Player = defineComponent<Player>('Player', {
  saved: {
    level: isName,
    loadout: isName,
    pilot: isName,
    language: isName,
    seen: listOf(isText),
    completed: listOf(isText),
    visited: null,
    alive: null,
    inCombat: null,
  },
})
