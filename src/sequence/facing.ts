import type { FlatPath } from './flat.js'
import { fromEulerInPlace } from './quaternion.js'
import { ON_PATH, type Spline } from './spline.js'

const { TANGENT, SIZE } = ON_PATH
/** The share of a path over which one who is to end upright levels out. */
const LEVELLING = 0.1

/** Turns something along a 3D path with y up. Through a vertical loop it goes over the top, and does not flip round. */
export class Facing {
  /** At even steps of the length. */
  private readonly yaws: Float64Array
  private readonly upsideDown: Uint8Array
  private readonly forward: number
  private readonly upright: FlatPath['upright']

  /** `forward` is 1 to turn +z along the path, or -1 to turn -z. */
  constructor(spline: Spline, steps: number, forward: number, upright: FlatPath['upright']) {
    this.upright = upright
    this.forward = forward
    this.yaws = new Float64Array(steps + 1)
    this.upsideDown = new Uint8Array(steps + 1)
    const out = new Float64Array(SIZE)
    const evaluate = (step: number): void => spline.evaluate(out.fill(step / steps), 0, out)
    // A path that starts steeply is upright where it first levels out.
    for (let step = steps; step >= 0; step--) {
      evaluate(step)
      const [dx, dy, dz] = out.subarray(TANGENT)
      if (Math.hypot(dx, dz) > Math.abs(dy)) this.yaws[0] = Math.atan2(dx * forward, dz * forward)
    }
    for (let step = 1; step <= steps; step++) {
      evaluate(step)
      this.toEuler(out, step - 1)
      this.yaws[step] = out[TANGENT + 1]
      this.upsideDown[step] = Number(Math.abs(out[TANGENT]) > Math.PI / 2)
    }
  }

  /** Replaces the tangent that the spline wrote, for the progress in `values[slot]`, by a quaternion. */
  turn(values: Float64Array, slot: number, out: Float64Array): void {
    const progress = Math.min(1, Math.max(0, values[slot]))
    if (this.upright) out[TANGENT + 1] *= this.upright === 'always' ? 0 : Math.min(1, (1 - progress) / LEVELLING)
    this.toEuler(out, (progress * (this.yaws.length - 1)) | 0)
    fromEulerInPlace(out, TANGENT)
  }

  private toEuler(out: Float64Array, step: number): void {
    const dx = out[TANGENT] * this.forward
    const dy = out[TANGENT + 1] * this.forward
    const dz = out[TANGENT + 2] * this.forward
    const level = Math.sqrt(dx * dx + dz * dz)
    const yaw = level > 1e-9 * Math.abs(dy) ? Math.atan2(dx, dz) : this.yaws[step]
    const over = Math.abs(dy) > level ? Math.cos(yaw - this.yaws[step]) < 0 : this.upsideDown[step] === 1
    out[TANGENT] = -Math.atan2(dy, over ? -level : level)
    out[TANGENT + 1] = over ? yaw + Math.PI : yaw
    out[TANGENT + 2] = 0
  }
}
