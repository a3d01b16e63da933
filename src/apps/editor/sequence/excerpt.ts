import { isObject, type JsonObject, objectsIn } from '../../../assets/json-edit/tree.js'
import { timeOf } from './lists.js'

const excerpts = new WeakMap<JsonObject, { readonly time: number; readonly track: JsonObject }>()

/** The keys on either side of a time, and the two ends, which say where a track yields to a nested one. */
function excerptOf(track: JsonObject, time: number): JsonObject {
  const cached = excerpts.get(track)
  if (cached?.time === time) return cached.track
  const keys = objectsIn(track.keys)
  const before = keys.findLastIndex((key) => timeOf(key) <= time)
  // A track of texts could pass for one of colours without all its keys.
  const isNumeric = typeof keys[0]?.value === 'number'
  const near = keys.filter((_, index) => [0, before, before + 1, keys.length - 1].includes(index))
  const excerpt = isNumeric ? { ...track, keys: near } : track
  excerpts.set(track, { time, track: excerpt })
  return excerpt
}

/** A sequence that poses the stage at one time as the whole does, and compiles in a fraction of the time. */
export function excerptAt(data: JsonObject, time: number): JsonObject {
  if (!Array.isArray(data.tracks)) return data
  return { ...data, tracks: data.tracks.map((track) => (isObject(track) ? excerptOf(track, time) : track)) }
}
