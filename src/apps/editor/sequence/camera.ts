import type { JsonObject } from '../../../assets/json-edit/tree.js'
import { RADIANS } from '../../../sequence/quaternion.js'
import type { CameraPose, Place } from '../../../sequence/types.js'
import { tidy } from './lists.js'

/** How far before a 3D camera something new stands. */
const VIEW_DISTANCE = 5

function sightOf({ quaternion: { x, y, z, w } = { x: 0, y: 0, z: 0, w: 1 } }: CameraPose): [number, number, number] {
  return [-2 * (x * z + w * y), -2 * (y * z - w * x), 2 * (x * x + y * y) - 1]
}

/** The point so far before a 3D camera. */
export function alongSight(camera: CameraPose, distance: number): Place {
  const [x, y, z] = sightOf(camera).map((part) => part * distance)
  return { x: camera.x + x, y: camera.y + y, z: (camera.z ?? 0) + z }
}

/** A world point in the middle of what a camera shows. */
export function centreOfView(camera: CameraPose): Place {
  return camera.z === undefined ? camera : alongSight(camera, VIEW_DISTANCE)
}

/** Which way a 3D camera looks, in degrees. */
export function aimOf(camera: CameraPose): { pitch: number; yaw: number } {
  const [x, y, z] = sightOf(camera)
  return { pitch: Math.atan2(y, Math.hypot(x, z)) / RADIANS, yaw: Math.atan2(-x, -z) / RADIANS }
}

/** The fields, all but its position, that make a file's camera show what this one does. */
export function lensOf(camera: CameraPose): JsonObject {
  const roll = tidy(camera.roll, 1) || undefined
  if (camera.z === undefined) return { zoom: tidy(camera.zoom, 2), roll }
  const { pitch, yaw } = aimOf(camera)
  return { fov: camera.fov && tidy(camera.fov, 1), pitch: tidy(pitch, 1), yaw: tidy(yaw, 1), roll }
}
