import type { Span } from '../common/markup.js'
import type { CameraPose, SequencePose, Subtitle } from '../sequence/types.js'
import { defineComponent, type Row } from './define.js'

/** A subtitle in the player's language. Its `text` is plain, and it has `spans` if it had markup. */
export interface ShownSubtitle extends Subtitle {
  readonly spans?: readonly Span[]
  /** Its speaker's, from the pack. */
  readonly color?: string
}

/** What the player should see, derived from the holds on every tick. */
export interface Screen extends Row {
  loading: boolean
  /** @internal Seconds for which the loading screen has been up. */
  loadingFor: number
  /** How much of what the loading screen waits for has arrived, 0 to 1. */
  progress: number
  /** While true, the player should take no damage. */
  protected: boolean
  /** @internal Seconds of `graceSeconds` that are left. */
  graceLeft: number
  /** The darkest fade, 0 (clear) to 1 (black). It tints the world only. */
  fade: number
  hud: boolean
  /** False with nothing possessed, and while the proxy stands in for it. */
  pawnVisible: boolean
  letterbox: number
  subtitle: ShownSubtitle | null
  /** Every line on show, where they overlap, oldest first. The same array for as long as the same lines show. */
  subtitles: readonly ShownSubtitle[]
  /** Null while the camera is the game's. */
  camera: CameraPose | null
}

/** On a runner that has a camera, a subtitle, bars or a fade to show. */
export interface OnScreen extends Row {
  readonly scene: number
  readonly picture: Pick<SequencePose, 'camera' | 'fade' | 'letterbox' | 'subtitle' | 'subtitles'>
}

export const Screen = defineComponent<Screen>('Screen')
export const OnScreen = defineComponent<OnScreen>('OnScreen', { opaque: true })
