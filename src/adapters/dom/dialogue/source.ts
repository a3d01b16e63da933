import type { Cradl } from '../../../cradl.js'
import type { Rig } from '../../../rig/port.js'

export interface Dialogue {
  readonly line: number
  readonly playback: { pause(reason?: string): void; resume(reason?: string): void; skip(): void; skippable: boolean }
  readonly background: boolean
  readonly speaker: string | null
  readonly name: string | null
  readonly text: string
  readonly shown: number
  readonly complete: boolean
  readonly choices: readonly string[]
  readonly selected: number
  readonly portrait: Rig | null
  readonly onHud: boolean
}

export interface BacklogEntry {
  readonly name: string | null
  readonly text: string
  readonly choice: boolean
}

/** An install that uses conversations. */
export type DialogueSource = Cradl & {
  readonly dialogue: Dialogue | null
  readonly backlog: readonly BacklogEntry[]
  readonly autoAdvance: boolean
  advance(): void
  choose(index: number): void
  selectChoice(index: number): void
  setAutoAdvance(on: boolean): void
}
