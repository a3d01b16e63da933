import {
  dataOf,
  isObject,
  type JsonObject,
  listIn,
  numberOr,
  objectAt,
  objectsIn,
  type Path,
  textOr,
  treeOf,
} from '../json/tree.js'
import {
  ALL_LISTS,
  bindingsOf,
  CAST_LISTS,
  findIn,
  findTrack,
  freeName,
  insertTimed,
  KEYED_LISTS,
  kindOf,
  TIMED_LISTS,
  tidy,
  timeOf,
} from './lists.js'

/**
 * Copied things travel as a fragment of a sequence file, so they paste into another tab or a text editor.
 * Keys sit in a copy of their track. `whole` says that tracks were copied as such, and keep their times.
 */
export function copyOf(data: JsonObject, paths: readonly Path[]): JsonObject {
  const fragment: JsonObject = { version: 1, whole: paths.some((path) => objectAt(data, path)?.time === undefined) }
  const holders = new Map<JsonObject, JsonObject>()
  const chosen = new Set(paths.map((path) => objectAt(data, path)))
  for (const path of paths) {
    const [item, track] = [objectAt(data, path), objectAt(data, path.slice(0, 2))]
    if (!item || !track) continue
    if (kindOf(path) !== 'keys') listIn(fragment, String(path[0])).push(item)
    else if (!chosen.has(track)) {
      const holder = holders.get(track) ?? { ...track, keys: [] }
      if (!holders.has(track)) listIn(fragment, String(path[0])).push(holder)
      holders.set(track, holder)
      listIn(holder, 'keys').push(item)
    }
  }
  return structuredClone(fragment)
}

export function readFragment(text: string): JsonObject | undefined {
  const tree = treeOf(text)
  const fragment = tree && dataOf(tree)
  if (!isObject(fragment) || fragment.version !== 1) return undefined
  return ALL_LISTS.some((list) => objectsIn(fragment[list]).length > 0) ? fragment : undefined
}

export function timedOf(fragment: JsonObject): JsonObject[] {
  const keys = KEYED_LISTS.flatMap((list) => objectsIn(fragment[list])).flatMap((track) => objectsIn(track.keys))
  return [...keys, ...TIMED_LISTS.flatMap((list) => objectsIn(fragment[list]))]
}

export interface PasteTarget {
  readonly time: number
  /** Takes what was copied from one binding. */
  readonly binding?: string
  /** Takes keys that were copied from one track. */
  readonly property?: string
}

/** Adds the fragment, which it consumes, and returns what it added. The sequence grows if it must. */
export function paste(data: JsonObject, fragment: JsonObject, target: PasteTarget): JsonObject[] {
  const timed = timedOf(fragment)
  const shift = fragment.whole
    ? 0
    : target.time - timed.reduce((first, item) => Math.min(first, timeOf(item)), Infinity)
  for (const item of timed) {
    if (shift !== 0) item.time = tidy(timeOf(item) + shift)
    data.duration = Math.max(numberOr(data.duration, 0), timeOf(item))
  }
  retarget(data, fragment, target)

  const added: JsonObject[] = []
  for (const list of [...CAST_LISTS, ...KEYED_LISTS]) {
    for (const entry of objectsIn(fragment[list])) {
      const existing = twinOf(data, list, entry)
      if (!existing) listIn(data, list).push(entry)
      else for (const key of objectsIn(entry.keys)) insertTimed(existing, 'keys', key)
      added.push(...(fragment.whole ? [existing ?? entry] : objectsIn(entry.keys)))
    }
  }
  for (const list of TIMED_LISTS) added.push(...objectsIn(fragment[list]).map((item) => insertTimed(data, list, item)))
  return added
}

function twinOf(data: JsonObject, list: (typeof ALL_LISTS)[number], entry: JsonObject): JsonObject | undefined {
  const binding = textOr(entry.binding)
  return list === 'tracks' ? findTrack(data, binding, textOr(entry.property)) : findIn(data, list, binding)
}

function retarget(data: JsonObject, fragment: JsonObject, target: PasteTarget): void {
  const lists = [...CAST_LISTS, ...KEYED_LISTS, 'clips'] as const
  const bound = lists.flatMap((list) => objectsIn(fragment[list]))
  const declares = CAST_LISTS.some((list) => objectsIn(fragment[list]).length > 0)
  if (target.binding !== undefined && !declares && new Set(bound.map((entry) => entry.binding)).size === 1) {
    for (const entry of bound) entry.binding = target.binding
    const [track] = objectsIn(fragment.tracks)
    if (track && bound.length === 1 && !fragment.whole) track.property = target.property ?? track.property
  }
  if (!fragment.whole) return
  // A binding has one track for each property, so a whole copy beside its original needs a name of its own.
  const taken = bindingsOf(data)
  const clashes = [...CAST_LISTS, ...KEYED_LISTS].flatMap((list) =>
    objectsIn(fragment[list]).flatMap((entry) => (twinOf(data, list, entry) ? textOr(entry.binding) : [])),
  )
  for (const name of new Set(clashes)) {
    const fresh = freeName(name, taken)
    taken.push(fresh)
    for (const entry of bound) if (entry.binding === name) entry.binding = fresh
  }
}
