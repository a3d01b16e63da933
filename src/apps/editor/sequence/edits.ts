import {
  type Json,
  type JsonObject,
  listIn,
  numberOr,
  objectAt,
  objectsIn,
  type Path,
  textOr,
  valueAt,
} from '../../../assets/json-edit/tree.js'
import { AXES } from '../../../sequence/names.js'
import type { Place } from '../../../sequence/types.js'
import { is3dCamera } from './camera.js'
import { lengthOf, type NestedLength } from './extent.js'
import {
  ALL_LISTS,
  CAST_LISTS,
  findIn,
  findTrack,
  insertTimed,
  isExclusive,
  isKeyed,
  itemAt,
  KEYED_LISTS,
  kindOf,
  removeWhere,
  tidy,
  timeOf,
} from './lists.js'
import { pointAt } from './route.js'
import { shiftBinding, shiftLook } from './shift.js'
import { propertyAt } from './values.js'

const ROW_EACH: readonly unknown[] = ['sounds', 'videos', 'sequences']

/** Sets a track's or a path's value at a time. A key that is already there keeps its ease and its `meta`. */
export function setKeyOn(track: JsonObject, time: number, value: Json): JsonObject {
  const key = itemAt(track.keys, time)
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

interface Holder {
  readonly name: string | number
  readonly list: Json[]
}

/** The timed things among the paths, with the list that holds each. A track stands for all its keys. */
function timedIn(data: JsonObject, paths: readonly Path[]): Map<JsonObject, Holder> {
  const timed = new Map<JsonObject, Holder>()
  for (const path of paths) {
    const item = objectAt(data, path)
    if (!item) continue
    if (isKeyed(kindOf(path)))
      for (const key of objectsIn(item.keys)) timed.set(key, { name: 'keys', list: item.keys as Json[] })
    else if (typeof item.time === 'number')
      timed.set(item, { name: kindOf(path), list: valueAt(data, path.slice(0, -1)) as Json[] })
  }
  return timed
}

export interface MoveOptions {
  /** How far from a taken time a thing lands instead. */
  readonly step?: number
  readonly nestedLength?: NestedLength
}

/** How many steps from the time that was asked for a free one is looked for. */
const MAX_DETOUR = 10

/** Moves things in time together, as far as the sequence's ends allow. A key or a shot lands beside another, never on it. */
export function moveInTime(data: JsonObject, paths: readonly Path[], seconds: number, options: MoveOptions = {}): void {
  const { step = 0.1, nestedLength = () => 0 } = options
  const timed = timedIn(data, paths)
  let [least, most] = [-Infinity, Infinity]
  for (const [item, { name }] of timed) {
    least = Math.max(least, -timeOf(item))
    most = Math.min(most, numberOr(data.duration, Infinity) - timeOf(item) - lengthOf(name, item, nestedLength))
  }
  most = Math.max(0, tidy(most))
  const wanted = Math.max(least, Math.min(seconds, most))
  if (wanted === 0) return

  const lists = new Map([...timed.values()].map(({ name, list }) => [list, name]))
  const taken = new Map(
    [...lists].map(([list, name]) => [
      list,
      new Set(isExclusive(name) ? objectsIn(list).flatMap((item) => (timed.has(item) ? [] : tidy(timeOf(item)))) : []),
    ]),
  )
  const isFree = (delta: number): boolean =>
    delta !== 0 &&
    delta >= least &&
    delta <= most &&
    [...timed].every(([item, { list }]) => !taken.get(list)?.has(tidy(timeOf(item) + delta)))
  const detours = Array.from({ length: MAX_DETOUR }, (_, index) => (index + 1) * step * Math.sign(wanted))
  const delta = [wanted, ...detours.flatMap((detour) => [tidy(wanted - detour), tidy(wanted + detour)])]
    .filter((other) => Math.sign(other) === Math.sign(wanted))
    .find(isFree)
  if (delta === undefined) return

  // Sounds, videos and nested sequences have a row each, and a list that its author left unordered stays so.
  const ordered = [...lists].flatMap(([list, name]) =>
    !ROW_EACH.includes(name) &&
    objectsIn(list).every((item, index, all) => index === 0 || timeOf(all[index - 1]) <= timeOf(item))
      ? [list]
      : [],
  )
  for (const item of timed.keys()) item.time = tidy(timeOf(item) + delta)
  for (const list of ordered) list.sort((a, b) => numberOr(valueAt(a, ['time']), 0) - numberOr(valueAt(b, ['time']), 0))
}

/** Where the file puts a binding at a time, as far as its own tracks and path say. */
function placeAt(data: JsonObject, binding: string, time: number): Place {
  const path = findIn(data, 'paths', binding)
  const [x, y, z] = AXES.map((axis) => numberOr(propertyAt(data, binding, axis, time), 0))
  const place = (path && pointAt(path, time)) ?? { x, y, z }
  return { x: tidy(place.x, 2), y: tidy(place.y, 2), z: tidy(place.z ?? 0, 2) }
}

/** Lets go of a binding that is about to be deleted. What was measured from it stays where it stood. */
function releaseBinding(data: JsonObject, name: string): void {
  for (const camera of objectsIn(data.cameras)) {
    const binding = textOr(camera.binding)
    const shot = objectsIn(data.shots).find((other) => other.camera === binding)
    const place = placeAt(data, name, shot ? timeOf(shot) : 0)
    if (camera.lookAt === name) {
      camera.lookAt = undefined
      if (is3dCamera(data, camera)) {
        camera.lookX ??= 0
        shiftLook(data, binding, place)
      }
    }
    if (camera.follow === name) {
      camera.follow = undefined
      shiftBinding(data, binding, place)
    }
  }
  for (const shot of objectsIn(data.shots)) if (shot.around === name) shot.around = undefined
  for (const nested of objectsIn(data.sequences)) removeWhere(nested.bindings, ({ to }) => to === name)
}

/** Deletes the things, any track left without a key, and whatever names a deleted camera or prop. */
export function deleteAll(data: JsonObject, paths: readonly Path[]): void {
  const doomed = new Set(paths.map((path) => objectAt(data, path)))
  const declared = [...CAST_LISTS, 'videos']
    .flatMap((list) => objectsIn(data[list]))
    .filter(({ binding }) => typeof binding === 'string')
  const names = declared
    .filter((entry) => declared.every((other) => other.binding !== entry.binding || doomed.has(other)))
    .map(({ binding }) => textOr(binding))
  for (const name of names) releaseBinding(data, name)
  for (const track of KEYED_LISTS.flatMap((list) => objectsIn(data[list]))) {
    const keys = objectsIn(track.keys)
    if (keys.length > 0 && keys.every((key) => doomed.has(key))) doomed.add(track)
    else removeWhere(track.keys, (key) => doomed.has(key))
  }
  for (const list of ALL_LISTS) {
    removeWhere(data[list], (item) => doomed.has(item) || names.some((name) => name === (item.binding ?? item.camera)))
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
  for (const list of ALL_LISTS) rename(objectsIn(data[list]), ['binding', 'camera', 'follow', 'lookAt', 'around'])
  for (const nested of objectsIn(data.sequences)) rename(objectsIn(nested.bindings), ['to'])
  rename([data], ['origin'])
  for (const { points } of objectsIn(data.paths)) {
    if (Array.isArray(points)) points.splice(0, points.length, ...points.map((point) => (point === from ? to : point)))
  }
}
