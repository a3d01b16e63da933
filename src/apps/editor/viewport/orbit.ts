import type { CameraPose, Place } from 'cradl'
import { fromEulerInPlace, RADIANS } from '../../../sequence/quaternion.js'
import { aimOf, alongSight, centreOfView } from '../sequence/camera.js'

const DEGREES_PER_PIXEL = 0.3
const STEEPEST = 89
const OVERLOOK = { pitch: -32, yaw: -55 }
/** In heights of the camera. A view that meets the ground further off than this is as good as level. */
const FARTHEST_PIVOT = 8

/** How far before a 3D camera lies what it circles: the ground, where it looks down at that. */
function reachOf(camera: CameraPose): number {
  const drop = camera.y - alongSight(camera, 1).y
  if (camera.y > 0 && drop > 1 / FARTHEST_PIVOT) return camera.y / drop
  const { x, y, z = 0 } = centreOfView(camera)
  return Math.hypot(x - camera.x, y - camera.y, z - (camera.z ?? 0))
}

function aimed(camera: CameraPose, pitch: number, yaw: number): CameraPose {
  const turn = Float64Array.of(pitch * RADIANS, yaw * RADIANS, 0, 0)
  fromEulerInPlace(turn, 0)
  const [x, y, z, w] = turn
  return { ...camera, roll: 0, quaternion: { x, y, z, w } }
}

/** A view of a ball in the world, from above and to one side of a camera, so that the way it looks can be seen. */
export function overlooking(camera: CameraPose, centre: Place, radius: number): CameraPose {
  const atCentre = aimed({ ...camera, ...centre }, OVERLOOK.pitch, aimOf(camera).yaw + OVERLOOK.yaw)
  return { ...atCentre, ...alongSight(atCentre, -Math.max(1, radius) / Math.sin(((camera.fov ?? 50) / 2) * RADIANS)) }
}

/** The camera after a drag of so many pixels has swung it round what it looks at. */
export function orbited(camera: CameraPose, dx: number, dy: number): CameraPose {
  const [reach, { pitch, yaw }] = [reachOf(camera), aimOf(camera)]
  const tilt = Math.max(-STEEPEST, Math.min(STEEPEST, pitch - dy * DEGREES_PER_PIXEL))
  const atPivot = aimed({ ...camera, ...alongSight(camera, reach) }, tilt, yaw - dx * DEGREES_PER_PIXEL)
  return { ...atPivot, ...alongSight(atPivot, -reach) }
}

/** The camera after a drag has slid the picture, by shares of its height. */
export function slid(camera: CameraPose, across: number, down: number): CameraPose {
  const { pitch, yaw } = aimOf(camera)
  const height = 2 * reachOf(camera) * Math.tan(((camera.fov ?? 50) / 2) * RADIANS)
  const sideways = { ...camera, ...alongSight(aimed(camera, 0, yaw + 90), across * height) }
  return { ...camera, ...alongSight(aimed(sideways, pitch + 90, yaw), down * height) }
}

/** The camera, so many times nearer to what it looks at. */
export function dollied(camera: CameraPose, factor: number): CameraPose {
  return { ...camera, ...alongSight(camera, reachOf(camera) * (1 - 1 / factor)) }
}
