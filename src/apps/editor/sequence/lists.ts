import {
  isObject,
  type Json,
  type JsonObject,
  listIn,
  numberOr,
  objectsIn,
  type Path,
  textOr,
} from '../../../assets/json-edit/tree.js'

/** The lists of a sequence whose entries each have a `time`. */
export const TIMED_LISTS = ['shots', 'clips', 'subtitles', 'sounds', 'videos', 'cues', 'waits', 'sequences'] as const
/** The lists whose entries each hold `keys`. */
export const KEYED_LISTS = ['tracks', 'paths', 'rotations'] as const
/** The lists whose entries each declare a binding. */
export const CAST_LISTS = ['cameras', 'props'] as const
export const ALL_LISTS = [...CAST_LISTS, ...KEYED_LISTS, ...TIMED_LISTS] as const

export type ListName = (typeof ALL_LISTS)[number]
export type Kind = ListName | 'keys'

export function kindOf(path: Path): Kind {
  return path[2] === 'keys' ? 'keys' : (path[0] as ListName)
}

export function isKeyed(kind: Kind): boolean {
  return KEYED_LISTS.some((list) => list === kind)
}

/** Where each of the wanted entries and keys now stands. */
export function pathsOf(data: JsonObject, wanted: readonly unknown[]): Path[] {
  const missing = new Set(wanted)
  const found: Path[] = []
  const search = (list: Json | undefined, path: Path): void => {
    for (let index = 0; Array.isArray(list) && index < list.length && missing.size > 0; index++) {
      const entry = list[index]
      if (missing.delete(entry)) found.push([...path, index])
      if (path.length === 1 && isObject(entry)) search(entry.keys, [...path, index, 'keys'])
    }
  }
  for (const list of ALL_LISTS) search(data[list], [list])
  return found
}

export function timeOf(item: JsonObject): number {
  return numberOr(item.time, 0)
}

/** Keeps sums such as 0.1 + 0.2 from reaching the file with seventeen digits. */
export function tidy(value: number, digits = 4): number {
  return Number(value.toFixed(digits)) + 0
}

export function sameTime(a: number, b: number): boolean {
  return Math.abs(a - b) < 5e-5
}

export function removeWhere(list: Json | undefined, unwanted: (item: JsonObject) => boolean): void {
  if (!Array.isArray(list)) return
  const doomed = new Set<Json>(objectsIn(list).filter(unwanted))
  if (doomed.size > 0) list.splice(0, list.length, ...list.filter((item) => !doomed.has(item)))
}

/** Thrown by an edit that cannot be made, with the reason for the user. */
export class Refusal extends Error {}

/** Whether a list takes only one thing at a time: a track has one value, and the screen one shot. */
export function isExclusive(list: string | number): boolean {
  return list === 'keys' || list === 'shots' || list === 'waits'
}

export function itemAt(list: Json | undefined, time: number): JsonObject | undefined {
  return objectsIn(list).find((item) => sameTime(timeOf(item), time))
}

/** Adds an item after the last one that is not later, and leaves the others in their order. */
export function insertTimed(owner: JsonObject, name: string, item: JsonObject): JsonObject {
  if (typeof owner[name] === 'string')
    throw new Refusal(`the ${name} are in ${owner[name]}. Double-click their lane to edit that file`)
  const list = listIn(owner, name)
  if (isExclusive(name) && itemAt(list, timeOf(item))) {
    throw new Refusal(`a ${name.slice(0, -1)} is at ${timeOf(item)} s already. Move the playhead, or edit that one`)
  }
  const earlier = objectsIn(list).findLast((other) => timeOf(other) <= timeOf(item))
  list.splice(earlier ? list.indexOf(earlier) + 1 : 0, 0, item)
  return item
}

export function findTrack(data: JsonObject, binding: string, property: string): JsonObject | undefined {
  const tracks = Array.isArray(data.tracks) ? data.tracks : []
  return tracks.find(
    (track): track is JsonObject => isObject(track) && track.binding === binding && track.property === property,
  )
}

export function findIn(data: JsonObject | undefined, list: ListName, binding: string): JsonObject | undefined {
  return objectsIn(data?.[list]).find((entry) => entry.binding === binding)
}

/** Every binding that the file names, in order of first mention. */
export function bindingsOf(data: JsonObject | undefined): string[] {
  const lists = [...CAST_LISTS, ...KEYED_LISTS, 'clips']
  const driven = lists.flatMap((list) => objectsIn(data?.[list]).map((entry) => textOr(entry.binding)))
  const screens = objectsIn(data?.videos).map((video) => textOr(video.binding))
  const marks = [data?.origin, ...objectsIn(data?.paths).flatMap(({ points }) => points)].map((mark) => textOr(mark))
  const watched = objectsIn(data?.cameras).flatMap((camera) => [textOr(camera.follow), textOr(camera.lookAt)])
  const circled = objectsIn(data?.shots).map(({ around }) => textOr(around))
  return [...new Set([...driven, ...[...screens, ...watched, ...circled, ...marks].filter(Boolean)])]
}

/** `name`, or else `name` with the lowest number that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  if (!taken.includes(name)) return name
  const stem = name.replace(/\d+$/, '')
  let number = 2
  while (taken.includes(stem + number)) number++
  return stem + number
}
