import { type Json, type JsonObject, listIn, numberOr, objectAt, objectsIn, type Path, valueAt } from '../json/tree.js'
import {
  ALL_LISTS,
  findTrack,
  insertTimed,
  isKeyed,
  KEYED_LISTS,
  kindOf,
  removeWhere,
  sameTime,
  tidy,
  timeOf,
} from './lists.js'

/** Sets a track's or a path's value at a time. A key that is already there keeps its ease and its `meta`. */
export function setKeyOn(track: JsonObject, time: number, value: Json): JsonObject {
  const key = objectsIn(track.keys).find((other) => sameTime(timeOf(other), time))
  if (!key) return insertTimed(track, 'keys', { time: tidy(time), value })
  key.value = value
  return key
}

export function setKey(data: JsonObject, binding: string, property: string, time: number, value: Json): JsonObject {
  let track = findTrack(data, binding, property)
  if (!track) {
    track = { binding, property, keys: [] }
    const tracks = listIn(data, 'tracks')
    const sibling = objectsIn(tracks).findLast((other) => other.binding === binding)
    tracks.splice(sibling ? tracks.indexOf(sibling) + 1 : tracks.length, 0, track)
  }
  return setKeyOn(track, time, value)
}

/** The timed things among the paths, with the list that holds each. A track stands for all its keys. */
export function timedIn(data: JsonObject, paths: readonly Path[]): Map<JsonObject, Json[]> {
  const timed = new Map<JsonObject, Json[]>()
  for (const path of paths) {
    const item = objectAt(data, path)
    if (!item) continue
    if (isKeyed(kindOf(path))) for (const key of objectsIn(item.keys)) timed.set(key, item.keys as Json[])
    else if (typeof item.time === 'number') timed.set(item, valueAt(data, path.slice(0, -1)) as Json[])
  }
  return timed
}

/** Moves things in time together, as far as the sequence's ends allow. A key replaces one that it lands on. */
export function moveInTime(data: JsonObject, paths: readonly Path[], seconds: number): void {
  const timed = timedIn(data, paths)
  const times = [...timed.keys()].map(timeOf)
  const earliest = times.reduce((a, b) => Math.min(a, b), Infinity)
  const latest = times.reduce((a, b) => Math.max(a, b), 0)
  const delta = Math.max(-earliest, Math.min(seconds, Math.max(0, numberOr(data.duration, Infinity) - latest)))
  if (delta === 0) return

  // Sounds and nested sequences have a row each, and a list that its author left unordered stays so.
  const ordered = [...new Set(timed.values())].filter(
    (list) =>
      list !== data.sounds &&
      list !== data.sequences &&
      objectsIn(list).every((item, index, all) => index === 0 || timeOf(all[index - 1]) <= timeOf(item)),
  )
  for (const item of timed.keys()) item.time = tidy(timeOf(item) + delta)
  for (const list of ordered) {
    if (list !== data.cues && list !== data.clips && list !== data.subtitles) {
      const takenTimes = new Set(objectsIn(list).flatMap((item) => (timed.has(item) ? timeOf(item) : [])))
      removeWhere(list, (item) => !timed.has(item) && takenTimes.has(tidy(timeOf(item))))
    }
    list.sort((a, b) => numberOr(valueAt(a, ['time']), 0) - numberOr(valueAt(b, ['time']), 0))
  }
}

/** Deletes the things, then any track left without a key, and the shots and tracks of a deleted camera. */
export function deleteAll(data: JsonObject, paths: readonly Path[]): void {
  const doomed = new Set(paths.map((path) => objectAt(data, path)))
  const cameras = objectsIn(data.cameras).flatMap((camera) => (doomed.has(camera) ? [camera.binding] : []))
  for (const track of KEYED_LISTS.flatMap((list) => objectsIn(data[list]))) {
    const keys = objectsIn(track.keys)
    if (keys.length > 0 && keys.every((key) => doomed.has(key))) doomed.add(track)
    else removeWhere(track.keys, (key) => doomed.has(key))
  }
  for (const list of ALL_LISTS) {
    removeWhere(
      data[list],
      (item) => doomed.has(item) || cameras.some((name) => name === (item.binding ?? item.camera)),
    )
  }
}

/** Puts a track where another stands. It joins that one's binding, if that differs. */
export function moveTrack(data: JsonObject, from: Path, to: Path): void {
  const [track, target] = [objectAt(data, from), objectAt(data, to)]
  if (!track || !target) return
  track.binding = target.binding
  if (from[0] !== to[0]) return
  const list = listIn(data, String(from[0]))
  list.splice(Number(to[1]), 0, ...list.splice(Number(from[1]), 1))
}

export function renameBinding(data: JsonObject, from: string, to: string): void {
  const rename = (entries: JsonObject[], fields: readonly string[]): void => {
    for (const entry of entries) for (const field of fields) if (entry[field] === from) entry[field] = to
  }
  for (const list of ALL_LISTS) rename(objectsIn(data[list]), ['binding', 'camera', 'follow', 'lookAt'])
  for (const nested of objectsIn(data.sequences)) rename(objectsIn(nested.bindings), ['to'])
}
