import type { Actor } from '../../components/playback-view.js'

/** The middle of the top of an actor as it is drawn, in CSS pixels from the game's top left. */
export interface Anchor {
  readonly x: number
  readonly y: number
  /** How tall it is drawn, for a bubble that must go beneath it. Default: 0. */
  readonly height?: number
}

/** Finds one of the game's actors, or one of `cradl.actors`, on the screen. Nothing for one that is not drawn. */
export type Project<HostActor = unknown> = (actor: HostActor | Actor) => Anchor | null | undefined
