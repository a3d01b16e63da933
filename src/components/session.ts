import { defineComponent, type Row } from './define.js'
import type { HandOff } from './playback-view.js'

/** The instance's own clock and counters. */
export interface Session extends Row {
  /** The sum of all ticks, in seconds. */
  time: number
  /** This tick's length, which is 0 in a further round. */
  delta: number
  /** A tick goes round again, with no time passing, when something in it has more to show. */
  round: number
  /** Set it to ask for a further round. */
  unsettled: boolean
  /** The last serial that was given to a playback, a hold or a line. */
  serial: number
  /** True when a binding or the player has changed since the scenes were cast. */
  castStale: boolean
  handOff: HandOff | null
}

export const Session = defineComponent<Session>('Session')
