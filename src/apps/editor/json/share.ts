import { type Json, type JsonObject, type Path, valueAt } from '../../../assets/json-edit/tree.js'

/** A deep copy. It is many times faster than `structuredClone`, which matters once a frame. */
export function copyData<Value extends Json | undefined>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyData) as Value
  const copy: JsonObject = { ...value }
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyData(copy[key])
  return copy as Value
}

/** A copy that is deep only in the entries that hold the paths, such as the track of `tracks[2].keys[0]`. */
export function copyEntries(data: JsonObject, paths: readonly Path[]): JsonObject {
  const copy = Object.fromEntries(
    Object.entries(data).map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]),
  )
  for (const [name, index] of paths) {
    const [list, original] = [copy[name], valueAt(data, [name, index])]
    if (Array.isArray(list) && original && list[Number(index)] === original) list[Number(index)] = copyData(original)
  }
  return copy
}

function isEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, index) => isEqual(item, b[index]))
    )
  }
  for (const key in a) if (!isEqual(a[key], b[key])) return false
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false
  return true
}

/** `next`, with the objects of `shown` for each top-level value or list entry in which it equals `compared`. */
export function shareUnchanged(shown: JsonObject, compared: JsonObject, next: JsonObject): JsonObject {
  const shared = Object.entries(next).flatMap(([name, value]) => {
    const [old, kept] = [compared[name], shown[name]]
    if (value === undefined) return []
    if (!Array.isArray(value) || !Array.isArray(old) || !Array.isArray(kept))
      return [[name, isEqual(old, value) ? kept : value]]
    // A changed entry is copied, since something may have cached what it said halfway through the change.
    const list = value.map((entry, index) => (isEqual(old[index], entry) ? kept[index] : copyData(entry)))
    return [[name, list.length === kept.length && list.every((entry, index) => entry === kept[index]) ? kept : list]]
  })
  return Object.fromEntries(shared)
}
