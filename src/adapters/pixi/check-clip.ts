import type { Cradl } from '../../cradl.js'
import { FileRig } from '../../rig/file-rig.js'
import type { Rig } from '../../rig/port.js'
import type { BindingPose } from '../../sequence/types.js'

export type CheckClip = (rig: Rig, values: BindingPose) => void

/** Reports, once for each playback, a clip that a sequence asks of a rig that has none by that name. */
export function createClipCheck(cradl: Cradl): CheckClip {
  const reported = new WeakMap<BindingPose, Set<string>>()
  return (rig, values) => {
    const { clip, binding } = values
    if (clip === null || !(rig instanceof FileRig) || rig.definition.clips.has(clip)) return
    const clips = reported.get(values) ?? new Set()
    if (clips.has(clip)) return
    reported.set(values, clips.add(clip))
    cradl.reportProblem(
      `${cradl.playback?.path}: "${binding}" idles, because ${rig.definition.file} has no clip "${clip}"`,
    )
  }
}
