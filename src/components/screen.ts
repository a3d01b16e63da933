import type { CameraPose, Subtitle } from '../sequence/types.js'
import type { Row } from './table.js'

/** What the player should see, derived from the holds on every tick. */
export interface Screen extends Row {
  loading: boolean
  /** @internal Seconds for which the loading screen has been up. */
  loadingFor: number
  /** The darkest fade, 0 (clear) to 1 (black). It tints the world only. */
  fade: number
  hud: boolean
  /** False with no pawn, and while the proxy stands in for it. */
  pawnVisible: boolean
  letterbox: number
  /** In the player's language. */
  subtitle: Subtitle | null
  /** Null while the camera is the host's. */
  camera: CameraPose | null
}
