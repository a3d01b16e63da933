import { type Json, type JsonObject, listIn, numberOr, objectsIn, type Path, textOr } from '../json/tree.js'

/** The lists of a sequence whose entries each have a `time`. */
export const TIMED_LISTS = ['shots', 'clips', 'subtitles', 'sounds', 'cues', 'sequences'] as const
/** The lists whose entries each hold `keys`. */
export const KEYED_LISTS = ['tracks', 'paths'] as const
/** The lists whose entries each declare a binding. */
export const CAST_LISTS = ['cameras', 'props'] as const
export const ALL_LISTS = [...CAST_LISTS, ...KEYED_LISTS, ...TIMED_LISTS] as const

export type ListName = (typeof ALL_LISTS)[number]
export type Kind = ListName | 'keys'

export function kindOf(path: Path): Kind {
  return path[2] === 'keys' ? 'keys' : (path[0] as ListName)
}

export function isKeyed(kind: Kind): boolean {
  return kind === 'tracks' || kind === 'paths'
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

/** Adds an item after the last one that is not later, and leaves the others in their order. */
export function insertTimed(owner: JsonObject, name: string, item: JsonObject): JsonObject {
  const list = listIn(owner, name)
  // A track has one value, and the screen one shot, at a time.
  if (name === 'keys' || name === 'shots') removeWhere(list, (other) => sameTime(timeOf(other), timeOf(item)))
  const earlier = objectsIn(list).findLast((other) => timeOf(other) <= timeOf(item))
  list.splice(earlier ? list.indexOf(earlier) + 1 : 0, 0, item)
  return item
}

export function findTrack(data: JsonObject, binding: string, property: string): JsonObject | undefined {
  return objectsIn(data.tracks).find((track) => track.binding === binding && track.property === property)
}

export function findIn(data: JsonObject | undefined, list: ListName, binding: string): JsonObject | undefined {
  return objectsIn(data?.[list]).find((entry) => entry.binding === binding)
}

/** Every binding that the file names, in order of first mention. */
export function bindingsOf(data: JsonObject | undefined): string[] {
  const lists = [...CAST_LISTS, ...KEYED_LISTS, 'clips']
  const driven = lists.flatMap((list) => objectsIn(data?.[list]).map((entry) => textOr(entry.binding)))
  const watched = objectsIn(data?.cameras).flatMap((camera) => [textOr(camera.follow), textOr(camera.lookAt)])
  return [...new Set([...driven, ...watched.filter(Boolean)])]
}

/** `name`, or else `name` with the lowest number that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  if (!taken.includes(name)) return name
  const stem = name.replace(/\d+$/, '')
  let number = 2
  while (taken.includes(stem + number)) number++
  return stem + number
}
