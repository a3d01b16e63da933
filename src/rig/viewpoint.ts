import type { Point } from '../sequence/types.js'
import { Stage } from './channels.js'
import { mixColors, WHITE } from './color.js'
import { DEFAULT_CAMERA, type PortraitCamera } from './definition.js'
import type { Projective } from './projective.js'

/** Nothing comes nearer the eye than this share of its distance, where perspective would blow up. */
const NEAR = 0.05

/** Where a scene is seen from and how it is lit, for one frame. A new one shows a rig just as it is drawn. */
export class Viewpoint {
  camera = DEFAULT_CAMERA
  /** The eye's offset from rest. */
  x = 0
  y = 0
  dolly = 0
  zoom = 1
  roll = 0
  light = WHITE
  /** The ship's motion, each from -1 to 1. */
  swayX = 0
  swayY = 0

  /** `pose` is the cockpit's, if it is a rig file. `still` ignores whatever its clips do to the camera. */
  update(camera: PortraitCamera, pose: Float64Array | null, sway: Point, still: boolean): void {
    const moves = still ? null : pose
    this.camera = camera
    this.swayX = sway.x
    this.swayY = sway.y
    this.x = -sway.x * camera.sway + (moves ? moves[Stage.x] : 0)
    this.y = -sway.y * camera.sway + (moves ? moves[Stage.y] : 0)
    this.roll = sway.x * camera.roll + (moves ? moves[Stage.roll] : 0)
    this.dolly = moves ? moves[Stage.dolly] : 0
    this.zoom = moves ? moves[Stage.zoom] : 1
    this.light = pose ? mixColors(0, pose[Stage.color], Math.max(0, Math.min(1, pose[Stage.intensity]))) : WHITE
  }

  /**
   * Sets `out` to the map from where things at this depth are drawn to where the eye now sees them. A drawn point
   * stands for the point at that depth on the resting eye's line of sight, so at rest nothing moves or shrinks.
   */
  project(depth: number, out: Projective): Projective {
    const { distance, x, y } = this.camera
    const atRest = Math.max(distance + depth, distance * NEAR)
    const now = Math.max(atRest - this.dolly, distance * NEAR)
    const scale = atRest / now
    const parallax = 1 - distance / now
    return out.setAffine(scale, 0, 0, scale, x * (1 - scale) + this.x * parallax, y * (1 - scale) + this.y * parallax)
  }
}
