import { type JsonObject, textOr } from '../../../assets/json-edit/tree.js'
import { CAMERA_3D_PROPERTIES } from '../../../sequence/names.js'
import { RADIANS } from '../../../sequence/quaternion.js'
import type { CameraPose, Place } from '../../../sequence/types.js'
import { findIn, findTrack, tidy } from './lists.js'
import { plus } from './places.js'
import { hasDepth } from './route.js'

/** How far before a 3D camera something new stands. */
const VIEW_DISTANCE = 5

const LOOK = ['lookX', 'lookY', 'lookZ']

const hasAny = (data: JsonObject, camera: JsonObject, properties: readonly string[]): boolean =>
  properties.some((name) => (camera[name] ?? findTrack(data, textOr(camera.binding), name)) !== undefined)

export function is3dCamera(data: JsonObject, camera: JsonObject): boolean {
  const binding = textOr(camera.binding)
  return (
    hasAny(data, camera, CAMERA_3D_PROPERTIES) ||
    hasDepth(findIn(data, 'paths', binding) ?? {}) ||
    findIn(data, 'rotations', binding) !== undefined
  )
}

/** Whether a 3D camera is aimed by a point, and not by its angles. */
export function looksAtPoint(data: JsonObject, camera: JsonObject): boolean {
  return camera.lookAt !== undefined || hasAny(data, camera, LOOK)
}

/** The way from a 3D camera to a point that is so far to its right, above it and before it. */
function wayTo(
  { quaternion }: CameraPose,
  right: number,
  up: number,
  ahead: number,
): Required<Pick<Place, 'x' | 'y' | 'z'>> {
  const { x, y, z, w } = quaternion ?? { x: 0, y: 0, z: 0, w: 1 }
  return {
    x: right * (1 - 2 * (y * y + z * z)) + up * 2 * (x * y - w * z) - ahead * 2 * (x * z + w * y),
    y: right * 2 * (x * y + w * z) + up * (1 - 2 * (x * x + z * z)) - ahead * 2 * (y * z - w * x),
    z: right * 2 * (x * z - w * y) + up * 2 * (y * z + w * x) - ahead * (1 - 2 * (x * x + y * y)),
  }
}

/** The point so far before a 3D camera, and from there so far to its right and up. */
export function alongSight(camera: CameraPose, distance: number, right = 0, up = 0): Place {
  return plus({ x: camera.x, y: camera.y, z: camera.z ?? 0 }, wayTo(camera, right, up, distance))
}

/** A world point in the middle of what a camera shows. */
export function centreOfView(camera: CameraPose): Place {
  return camera.z === undefined ? camera : alongSight(camera, VIEW_DISTANCE)
}

/** The angles, in degrees, of a camera that looks this way. */
export function anglesOf({ x, y, z = 0 }: Place): { pitch: number; yaw: number } {
  return { pitch: Math.atan2(y, Math.hypot(x, z)) / RADIANS, yaw: Math.atan2(-x, -z) / RADIANS }
}

export const aimOf = (camera: CameraPose): { pitch: number; yaw: number } => anglesOf(wayTo(camera, 0, 0, 1))

/** The fields, all but its position, that make a file's camera show what this one does. */
export function lensOf(camera: CameraPose): JsonObject {
  const roll = tidy(camera.roll, 1) || undefined
  if (camera.z === undefined) return { zoom: tidy(camera.zoom, 2), roll }
  const { pitch, yaw } = aimOf(camera)
  return { fov: camera.fov && tidy(camera.fov, 1), pitch: tidy(pitch, 1), yaw: tidy(yaw, 1), roll }
}
