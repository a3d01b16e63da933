import type { BindingPose } from '../../sequence/types.js'

/** Faster than this, legs are a blur, and sliding is the lesser fault. */
const FASTEST = 3

/** Plays a walk by the ground that it covers, so that feet do not slide. */
export class Stride {
  #last: { readonly x: number; readonly z: number; readonly clipTime: number; readonly time: number } | undefined

  /** The time to show. With no `pace`, after a jump, or at a rate of the author's own, it is the clip's. */
  timeOf(values: BindingPose, pace: number | undefined, seconds: number): number {
    const { clipTime } = values
    const [x, z] = [Number(values.get('x') ?? 0), Number(values.get('z') ?? 0)]
    const last = this.#last
    let time = clipTime
    if (pace && last && clipTime >= last.clipTime && Number.isFinite(seconds)) {
      const passed = clipTime - last.clipTime
      const gone = Math.hypot(x - last.x, z - last.z)
      const follows = gone > 0 && Math.abs(passed - seconds) < 1e-6
      time = last.time + (follows ? Math.min(gone / pace, passed * FASTEST) : passed)
    }
    this.#last = pace ? { x, z, clipTime, time } : undefined
    return time
  }
}
