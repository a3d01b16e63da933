import { type Component, defineComponent, type Row } from './define.js'

/** What every hold carries. It lasts as long as its entity. */
export interface Hold extends Row {
  /** A release by the game only ever matches its own holds. */
  readonly owner: 'host' | 'intro' | 'cutscene' | 'rehearsal' | 'runtime'
  readonly reason: string
  outlastsTravel: boolean
  /** The instance's `time` when the hold was taken. */
  readonly since: number
}

export interface LoadingHold extends Hold {
  /** @internal Seconds for which it has kept the loading screen up. */
  held: number
  /** @internal */
  reported: boolean
}

/** Swaps in the mapping context that its reason names. */
export interface InputSuppression extends Hold {
  /** True for a scene's, which has the skip beside that context. */
  readonly skips: boolean
}

export type HudHold = Hold

export interface AmbienceSuppression extends Hold {
  /** Covers this category and those beneath it. */
  readonly category: string
  /** True once its scene has asked for music of its own. */
  sparesDeck: boolean
}

export type FeedBlock = Hold

export interface Fade extends Hold {
  /** 0 is clear and 1 is black. */
  level: number
  /** A fade that has cleared is removed. */
  target: 0 | 1
  /** The length of a whole fade. */
  seconds: number
  /** @internal False until the tick that starts the fade has run. */
  moving: boolean
}

/** Owns all that one call of `hold` took. */
export interface HoldGroup extends Row {
  readonly serial: number
  readonly reason: string
  readonly outlastsTravel: boolean
}

export const LoadingHold = defineComponent<LoadingHold>('LoadingHold')
export const InputSuppression = defineComponent<InputSuppression>('InputSuppression')
export const HudHold = defineComponent<HudHold>('HudHold')
export const AmbienceSuppression = defineComponent<AmbienceSuppression>('AmbienceSuppression')
export const FeedBlock = defineComponent<FeedBlock>('FeedBlock')
export const Fade = defineComponent<Fade>('Fade')
export const HoldGroup = defineComponent<HoldGroup>('HoldGroup')

export const HOLDS: readonly Component<Hold>[] = [
  LoadingHold,
  InputSuppression,
  HudHold,
  AmbienceSuppression,
  FeedBlock,
  Fade,
]
