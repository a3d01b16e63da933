import { type Json, type JsonObject, numberOr, objectsIn } from '../../../assets/json-edit/tree.js'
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
