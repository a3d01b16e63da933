import { createCameraPose, mixViews, readView, VIEW, writeView } from './camera-blend.js'
import { type FlatSequence, NONE } from './flat.js'
import { frame, swing } from './framing.js'
import type { Sampler } from './sampler.js'
import { findSpan, LOOK_AHEAD } from './timeline.js'
import type { CameraPose, PoseHost } from './types.js'

/** Works out the camera from the shots and from the values just sampled. */
export class Director {
  private readonly view = new Float64Array(VIEW.SIZE)
  private readonly incoming = new Float64Array(VIEW.SIZE)
  private readonly poses = [createCameraPose(false), createCameraPose(true)]

  /** With no game behind the host, `inGame` is false, and all that is missing stands at the origin. */
  direct(
    { shots, cameras }: FlatSequence,
    sampler: Sampler,
    marks: Float64Array,
    host: PoseHost,
    inGame: boolean,
  ): CameraPose | null {
    const { view, incoming } = this
    const current = findSpan(shots, sampler)
    // A blend may begin while the one before is still under way. Shot -1 is the host's camera.
    let first = current
    while (first >= 0 && sampler.time + LOOK_AHEAD < shots[first].settled) first--
    let hosts: CameraPose | undefined
    let hasView = false
    let hasOwn = false
    for (let index = first; index <= current; index++) {
      const camera = index < 0 ? NONE : shots[index].camera
      const into = hasView ? incoming : view
      if (camera !== NONE && frame(cameras[camera], sampler, marks, host, inGame, into)) hasOwn = true
      else {
        if (index === current && !hasOwn) return null
        hosts ??= host.camera()
        // With no camera from the host, a blend to or from it is a cut.
        if (!hosts) {
          hasView = false
          continue
        }
        readView(hosts, into)
      }
      if (hasView) {
        const { blend, around } = shots[index]
        incoming[VIEW.WEIGHT] = sampler.values[blend]
        if (around) swing(view, incoming, around, sampler, host)
        mixViews(view, incoming)
      }
      hasView = true
    }
    return hasView ? writeView(view, this.poses[view[VIEW.IS_3D] | 0]) : null
  }
}
