import { type JsonObject, numberOr, objectsIn } from '../../../assets/json-edit/tree.js'
import type { Place } from '../../../sequence/types.js'
import { is3dCamera, looksAtPoint } from './camera.js'
import { bindingsOf, findIn, findTrack, tidy } from './lists.js'

/** Moves a path's points. One that names a mark stays with it. */
export function shiftPath(path: JsonObject, { x, y, z = 0 }: Place): void {
  for (const point of Array.isArray(path.points) ? path.points : []) {
    if (Array.isArray(point))
      point.splice(0, 3, ...point.slice(0, 3).map((part, axis) => tidy(Number(part) + [x, y, z][axis], 2)))
  }
}

/** Moves a binding's own position: its path, its keys, or a camera's fixed place. */
export function shiftBinding(data: JsonObject, binding: string, shift: Place): void {
  const [path, camera] = [findIn(data, 'paths', binding), findIn(data, 'cameras', binding)]
  if (path) shiftPath(path, shift)
  else shiftValues(data, binding, { x: shift.x, y: shift.y, z: camera && !is3dCamera(data, camera) ? 0 : shift.z })
}

function shiftValues(data: JsonObject, binding: string, shifts: Record<string, number | undefined>): void {
  const camera = findIn(data, 'cameras', binding)
  for (const [property, shift] of Object.entries(shifts)) {
    if (!shift) continue
    const keys = objectsIn(findTrack(data, binding, property)?.keys)
    for (const key of keys) key.value = tidy(numberOr(key.value, 0) + shift)
    if (camera && keys.length === 0) camera[property] = tidy(numberOr(camera[property], 0) + shift)
  }
}

/** Moves the point that a 3D camera looks at. */
export function shiftLook(data: JsonObject, binding: string, { x, y, z }: Place): void {
  shiftValues(data, binding, { lookX: x, lookY: y, lookZ: z })
}

/** Moves every position that is measured from the file's origin. */
export function shiftPositions(data: JsonObject, shift: Place): void {
  for (const binding of bindingsOf(data)) {
    const camera = findIn(data, 'cameras', binding)
    if (camera?.follow === undefined) shiftBinding(data, binding, shift)
    if (camera && camera.lookAt === undefined && looksAtPoint(data, camera)) shiftLook(data, binding, shift)
  }
}
