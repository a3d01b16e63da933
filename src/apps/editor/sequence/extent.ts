import { type JsonObject, numberOr, objectsIn, valueAt } from '../../../assets/json-edit/tree.js'
import { KEYED_LISTS, TIMED_LISTS, timeOf } from './lists.js'

/** How long a nested sequence's entry plays. */
export type NestedLength = (entry: JsonObject) => number

/** How much of the sequence a thing needs after its time. A sound may ring on through the exit. */
export function lengthOf(list: string | number, item: JsonObject, nestedLength: NestedLength): number {
  if (list === 'sequences') return nestedLength(item)
  if (list === 'shots') return numberOr(item.blend, 0)
  return list === 'subtitles' || list === 'clips' ? numberOr(item.duration, 0) : 0
}

/** The shortest duration that holds everything. */
export function contentEnd(data: JsonObject, nestedLength: NestedLength): number {
  let end = 0
  for (const list of TIMED_LISTS) {
    for (const item of objectsIn(data[list])) end = Math.max(end, timeOf(item) + lengthOf(list, item, nestedLength))
  }
  for (const list of KEYED_LISTS) {
    for (const { keys } of objectsIn(data[list])) {
      // Keys are in time order, or else at fault already.
      if (Array.isArray(keys)) end = Math.max(end, numberOr(valueAt(keys, [keys.length - 1, 'time']), 0))
    }
  }
  return end
}

/** Lengthens the sequence to hold everything. */
export function fitDuration(data: JsonObject, nestedLength: NestedLength): void {
  const end = contentEnd(data, nestedLength)
  if (end > numberOr(data.duration, Infinity) + 1e-10) data.duration = Math.ceil(end * 1e6 - 1e-4) / 1e6
}
