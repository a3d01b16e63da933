import { type Json, type JsonObject, objectsIn, valueAt } from '../../../assets/json-edit/tree.js'
import { formatColor, isColor } from '../../../sequence/color.js'
import type { TrackData, ValueType } from '../../../sequence/data.js'
import { CAMERA_3D_DEFAULTS, CAMERA_DEFAULTS, isScreenEffect } from '../../../sequence/names.js'
import { compileTracks, type Sampler } from '../../../sequence/tracks.js'
import { copyData } from '../json/share.js'
import { findIn, findTrack, tidy, timeOf } from './lists.js'

const AT_REST: ReadonlyMap<string, Json> = new Map(
  Object.entries({
    scale: 1,
    scaleX: 1,
    scaleY: 1,
    alpha: 1,
    tint: '#ffffff',
    visible: true,
    ...CAMERA_DEFAULTS,
    ...CAMERA_3D_DEFAULTS,
  }),
)

export function typeOfValue(value: Json | undefined): ValueType {
  if (typeof value === 'string') return isColor(value) ? 'color' : 'string'
  return typeof value === 'boolean' ? 'boolean' : 'number'
}

export function typeOfTrack(track: JsonObject): ValueType {
  return (track.type as ValueType | undefined) ?? typeOfValue(objectsIn(track.keys)[0]?.value)
}

const samplers = new WeakMap<JsonObject, Sampler | null>()

function samplerOf(track: JsonObject): Sampler | null {
  try {
    return compileTracks([track as unknown as TrackData]).createSampler()
  } catch {
    // The keys are at fault, which the timeline shows.
    return null
  }
}

/** A track's value at a time, from the runtime's own sampler, as a key would spell it. */
export function trackValueAt(track: JsonObject, time: number): Json {
  const keys = track.keys
  // A rotation's key is a list, which no lone track samples. The one before the time stands for it.
  if (Array.isArray(valueAt(keys, [0, 'value']))) {
    return copyData((objectsIn(keys).findLast((key) => timeOf(key) <= time) ?? objectsIn(keys)[0]).value ?? 0)
  }
  if (!samplers.has(track)) samplers.set(track, samplerOf(track))
  const sampler = samplers.get(track)
  if (!sampler) return objectsIn(track.keys)[0]?.value ?? 0
  sampler.sample(time)
  const value = sampler.get(0)
  if (typeof value !== 'number') return value
  return typeOfTrack(track) === 'color' ? formatColor(value) : tidy(Number.isFinite(value) ? value : 0, 3)
}

export function restingValue(property: string): Json {
  return AT_REST.get(property) ?? 0
}

/** What this file alone makes a property at a time: its track, else a camera's fixed value, else the default. */
export function propertyAt(data: JsonObject, binding: string, property: string, time: number): Json {
  const track = findTrack(data, binding, property)
  return track ? trackValueAt(track, time) : (findIn(data, 'cameras', binding)?.[property] ?? restingValue(property))
}

/** The least and the most that a key of a track or a path may be. */
export function rangeOf({ binding, property, points }: JsonObject): [number, number] {
  if (points !== undefined || isScreenEffect(String(binding), String(property))) return [0, 1]
  return [property === 'zoom' ? 0.01 : -Infinity, Infinity]
}
