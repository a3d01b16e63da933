import type { Rig } from '../../rig/port.js'
import type { PortraitHit } from '../pixi/portrait/hit-test.js'

/** A loaded rig, such as a speaker's, the HUD's pilot in their cockpit, or nothing. */
export type PortraitSubject = Rig | 'pilot' | null

export interface PortraitOptions {
  /** In CSS pixels. Default: 256. */
  readonly width?: number
  readonly height?: number
  /** Pixels for each of those. Default: the screen's, up to 2. */
  readonly resolution?: number
  /** The most frames a second. Default: 60. */
  readonly maxFps?: number
  /** Default: null. */
  readonly subject?: PortraitSubject
  /** The player's speed, in world units a second, at which the cockpit sways fully. Default: 400. */
  readonly swaySpeed?: number
  /** Stops the cockpit's sway. Default: false. */
  readonly reducedMotion?: boolean
  /** The words on the pilot's placeholder and offline overlay. */
  readonly labels?: { readonly placeholder?: string; readonly offline?: string }
}

/** A portrait on a canvas of its own, for any page. */
export interface PortraitCanvas {
  /** Put it in the page, and size it with CSS. It costs nothing while it is out of sight. */
  readonly canvas: HTMLCanvasElement
  /** How many frames it has drawn. */
  readonly frames: number
  /** Chooses what is drawn from the next `draw` on. Advancing a rig is up to its owner. */
  show(subject: PortraitSubject): void
  /** Call it after each tick. */
  draw(): void
  /** The same as `draw`, so that it can be one of an engine adapter's `extras`. */
  sync(): void
  /** Makes it take clicks and taps, which then do not reach the game, until the returned function is called. */
  onHit(listener: (hit: PortraitHit) => void): () => void
  /** Removes the canvas and frees its textures. Disposing of the instance does this too. */
  dispose(): void
}
