import type { Row } from './table.js'

/** What the host has reported about the local player. All but `inCombat` outlasts travel. */
export interface Player extends Row {
  alive: boolean
  inCombat: boolean
  loadout: string | null
  pilot: string | null
  language: string | null
  level: string | null
  /** The levels whose intro was completed or skipped in this launch. */
  readonly visited: Set<string>
  /** Those of the cadence `once`, in this save. */
  readonly seenOnce: Set<string>
  /** The scenes that have been completed in this save, each as `intro:LEVEL` or `cutscene:ID`. */
  readonly completed: Set<string>
}
