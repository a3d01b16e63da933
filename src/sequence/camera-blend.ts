import { CAMERA_3D_DEFAULTS } from './names.js'
import { slerpInPlace } from './quaternion.js'
import type { CameraPose } from './types.js'

/**
 * A camera as numbers in an array, which blends with no garbage. X, Y, Z and ROLL are without the shake, and those up
 * to ROLL mix evenly. WEIGHT is how far a blend has come towards this view.
 */
export const VIEW = {
  X: 0,
  Y: 1,
  Z: 2,
  SHAKE: 3,
  SHAKE_ROLL: 6,
  FOV: 7,
  ROLL: 8,
  ZOOM: 9,
  IS_3D: 10,
  AIM: 11,
  WEIGHT: 15,
  SIZE: 16,
} as const
const { X, Y, Z, SHAKE, SHAKE_ROLL, FOV, ROLL, ZOOM, IS_3D, AIM, WEIGHT, SIZE } = VIEW

type DeeplyWritable<Value> = {
  -readonly [Key in keyof Value]-?: NonNullable<Value[Key]> extends object
    ? DeeplyWritable<NonNullable<Value[Key]>>
    : Value[Key]
}

/** The turn from one angle to another, in degrees, the short way round. */
export function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360)
}

/** The view `weight` of the way from one camera to another. */
export function blendCameras(from: CameraPose, to: CameraPose, weight: number): CameraPose {
  const [view, goal] = [new Float64Array(SIZE), new Float64Array(SIZE)]
  readView(from, view)
  readView(to, goal)
  goal[WEIGHT] = weight
  mixViews(view, goal)
  return writeView(view, createCameraPose(view[IS_3D] === 1))
}

export function mixViews(view: Float64Array, goal: Float64Array): void {
  if (view[IS_3D] !== goal[IS_3D]) {
    // A 2D camera says nothing of depth, so it takes that of the other.
    const from = view[IS_3D] ? view : goal
    const to = view[IS_3D] ? goal : view
    to[Z] = from[Z]
    to[FOV] = from[FOV]
    for (let field: number = IS_3D; field < WEIGHT; field++) to[field] = from[field]
  }
  const weight = goal[WEIGHT]
  goal[ROLL] -= 360 * Math.round((goal[ROLL] - view[ROLL]) / 360)
  for (let field = 0; field <= ROLL; field++) view[field] += (goal[field] - view[field]) * weight
  // Zoom is a ratio, so an even change of it is geometric.
  view[ZOOM] *= (goal[ZOOM] / view[ZOOM]) ** weight
  if (view[IS_3D]) slerpInPlace(view, AIM, goal, AIM)
}

export function readView({ x, y, z, roll, zoom, fov, quaternion, shake }: CameraPose, view: Float64Array): void {
  view[SHAKE + X] = shake?.x ?? 0
  view[SHAKE + Y] = shake?.y ?? 0
  view[SHAKE + Z] = shake?.z ?? 0
  view[SHAKE_ROLL] = shake?.roll ?? 0
  view[X] = x - view[SHAKE + X]
  view[Y] = y - view[SHAKE + Y]
  view[Z] = (z ?? 0) - view[SHAKE + Z]
  view[ROLL] = roll - view[SHAKE_ROLL]
  view[ZOOM] = zoom
  view[IS_3D] = z === undefined ? 0 : 1
  view[FOV] = fov ?? CAMERA_3D_DEFAULTS.fov
  view[AIM] = quaternion?.x ?? 0
  view[AIM + 1] = quaternion?.y ?? 0
  view[AIM + 2] = quaternion?.z ?? 0
  view[AIM + 3] = quaternion?.w ?? 1
}

export function createCameraPose(is3d: boolean): CameraPose {
  // The shake's roll is first, since V8 would share its shape with the schemas' `{ x, y, … }` and box its numbers.
  if (!is3d) return { x: 0, y: 0, zoom: 1, roll: 0, shake: { roll: 0, x: 0, y: 0 } }
  const quaternion = { x: 0, y: 0, z: 0, w: 1 }
  return {
    x: 0,
    y: 0,
    z: 0,
    zoom: 1,
    roll: 0,
    fov: CAMERA_3D_DEFAULTS.fov,
    quaternion,
    shake: { roll: 0, x: 0, y: 0, z: 0 },
  }
}

/** `into` is from `createCameraPose`, and of the view's kind. */
export function writeView(view: Float64Array, into: CameraPose): CameraPose {
  const pose = into as DeeplyWritable<CameraPose>
  pose.shake.x = view[SHAKE + X]
  pose.shake.y = view[SHAKE + Y]
  pose.shake.roll = view[SHAKE_ROLL]
  pose.x = view[X] + view[SHAKE + X]
  pose.y = view[Y] + view[SHAKE + Y]
  pose.roll = view[ROLL] + view[SHAKE_ROLL]
  pose.zoom = view[ZOOM]
  if (!view[IS_3D]) return pose
  pose.shake.z = view[SHAKE + Z]
  pose.z = view[Z] + view[SHAKE + Z]
  pose.fov = view[FOV]
  pose.quaternion.x = view[AIM]
  pose.quaternion.y = view[AIM + 1]
  pose.quaternion.z = view[AIM + 2]
  pose.quaternion.w = view[AIM + 3]
  return pose
}
