import type { CradlEvent } from './events.js'
import type { HandOff } from './playback-view.js'
import type { Settings } from './settings.js'
import type { Row } from './table.js'

/** The install's own clock, settings and counters. */
export interface Session extends Row {
  /** The sum of all ticks, in seconds. */
  time: number
  settings: Settings
  /** The last serial that was given to a playback, a hold or a line. */
  serial: number
  /** Raised and not yet published. */
  readonly pending: CradlEvent[]
  /** The host's `poseOf` and `cameraOf` are asked on every tick, so a throw is reported once in a level. */
  poseOfReported: boolean
  handOff: HandOff | null
}
