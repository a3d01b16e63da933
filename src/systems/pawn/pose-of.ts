import type { CameraPose, Place } from '../../sequence/types.js'
import { reportThrow } from '../report.js'
import type { Runtime } from '../runtime.js'
import { actorOf } from '../world/host-actors.js'

/** Asks the host where the actor of an entity stands. */
export function poseOf(runtime: Runtime, entity: number | null): Place | undefined {
  return entity === null ? undefined : poseOfActor(runtime, actorOf(runtime, entity))
}

export function poseOfActor(runtime: Runtime, actor: unknown): Place | undefined {
  if (actor == null) return undefined
  try {
    const pose = runtime.hostPoseOf?.(actor)
    return pose && Number.isFinite(pose.x + pose.y) ? pose : undefined
  } catch (error) {
    return reportOnce(runtime, 'an entity', error)
  }
}

export function cameraOf(runtime: Runtime): CameraPose | undefined {
  try {
    const given = runtime.hostCameraOf?.()
    if (!given) return undefined
    const { x, y, zoom = 1, roll = 0 } = given
    if (!(Number.isFinite(x + y + zoom + roll) && zoom > 0)) return undefined
    return given.zoom === undefined || given.roll === undefined ? { ...given, x, y, zoom, roll } : (given as CameraPose)
  } catch (error) {
    return reportOnce(runtime, 'the camera', error)
  }
}

function reportOnce(runtime: Runtime, subject: string, error: unknown): undefined {
  if (!runtime.session.poseOfReported) reportThrow(runtime, 'poseOf', subject, error)
  runtime.session.poseOfReported = true
}
