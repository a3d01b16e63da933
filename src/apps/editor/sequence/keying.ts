import { type Json, type JsonObject, numberOr, objectsIn } from '../../../assets/json-edit/tree.js'
import type { Point } from '../../../sequence/types.js'
import { setKey, setKeyOn } from './edits.js'
import { findIn, findTrack, sameTime, tidy, timeOf } from './lists.js'
import { trackValueAt } from './values.js'

/** These multiply, so their keys are scaled, where those of other numbers are shifted. */
const FACTORS = ['zoom', 'scale', 'scaleX', 'scaleY']

/** Gives a property a value at a time, and adds no key to a track. Returns the keys that it changed. */
export function adjustValue(
  data: JsonObject,
  binding: string,
  property: string,
  time: number,
  value: Json,
): JsonObject[] {
  const track = findTrack(data, binding, property)
  const camera = findIn(data, 'cameras', binding)
  if (!track) {
    if (!camera) return [setKey(data, binding, property, 0, value)]
    camera[property] = value
    return [camera]
  }
  const keys = objectsIn(track.keys)
  // A copy, since samplers are cached by track and this one is about to change.
  const now = trackValueAt({ ...track }, time)
  if (typeof value !== 'number' || typeof now !== 'number' || keys.some((key) => sameTime(timeOf(key), time))) {
    const key = keys.findLast((other) => timeOf(other) <= time || sameTime(timeOf(other), time)) ?? keys[0]
    return [setKeyOn(track, key ? timeOf(key) : 0, value)]
  }
  const scales = FACTORS.includes(property) && now !== 0
  for (const key of keys)
    key.value = tidy(scales ? (numberOr(key.value, 0) * value) / now : numberOr(key.value, 0) + value - now)
  return keys
}

/** Moves a path's points. One that names a mark stays with it. */
export function shiftPath(path: JsonObject, { x, y }: Point): void {
  for (const point of Array.isArray(path.points) ? path.points : []) {
    if (Array.isArray(point)) point.splice(0, 2, tidy(Number(point[0]) + x, 2), tidy(Number(point[1]) + y, 2))
  }
}

/** Moves every position that is measured from the file's origin. */
export function shiftPositions(data: JsonObject, shift: Point): void {
  const isPlaced = ({ binding }: JsonObject): boolean => findIn(data, 'cameras', String(binding))?.follow === undefined
  for (const path of objectsIn(data.paths).filter(isPlaced)) shiftPath(path, shift)
  for (const axis of ['x', 'y'] as const) {
    if (shift[axis] === 0) continue
    const shifted = (value: Json | undefined): number => tidy(numberOr(value, 0) + shift[axis])
    for (const camera of objectsIn(data.cameras).filter(isPlaced)) camera[axis] = shifted(camera[axis])
    for (const track of objectsIn(data.tracks).filter(isPlaced)) {
      for (const key of track.property === axis ? objectsIn(track.keys) : []) key.value = shifted(key.value)
    }
  }
}
