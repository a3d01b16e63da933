import type { Point } from '../../sequence/types.js'
import { reportThrow } from '../report.js'
import type { Runtime } from '../runtime.js'

/** Asks the host where an entity stands. This runs on every tick, so a throw is reported once in a level. */
export function poseOf(runtime: Runtime, entity: number | null): Point | undefined {
  if (entity === null) return undefined
  try {
    const pose = runtime.hostPoseOf?.(entity)
    return pose && Number.isFinite(pose.x + pose.y) ? pose : undefined
  } catch (error) {
    if (!runtime.poseOfReported) reportThrow(runtime, 'poseOf', 'an entity', error)
    runtime.poseOfReported = true
    return undefined
  }
}
