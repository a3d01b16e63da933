import { Container } from 'pixi.js'
import type { PortraitCamera } from '../../rig/definition.js'
import type { Rig } from '../../rig/port.js'

/** A game's own kind of rig, such as a Spine skeleton, that brings its own picture. */
export interface PixiRig extends Rig {
  /** The view parents and places it. Destroying it is up to `dispose`. */
  readonly display: Container
  /** In the portrait: its distance behind the seat, or for a cockpit behind the origin. Default: 0, and 100 for a cockpit. */
  readonly depth?: number
  /** A cockpit's framing. */
  readonly camera?: Partial<PortraitCamera>
  /** A cockpit's light on the pilot, as 0xRRGGBB. It is read on every capture. */
  readonly light?: number
}

export function asPixiRig(rig: Rig): PixiRig {
  if ('display' in rig && rig.display instanceof Container) return rig as PixiRig
  throw new Error('a rig of a host’s own kind needs a `display`, a Pixi Container, to be drawn')
}
