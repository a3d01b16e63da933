import {
  dataOf,
  isObject,
  type JsonObject,
  listIn,
  objectAt,
  objectsIn,
  type Path,
  textOr,
  treeOf,
} from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { copyData } from '../json/share.js'
import { renameBinding, setKeyOn } from './edits.js'
import { relativePath } from './file-names.js'
import {
  ALL_LISTS,
  bindingsOf,
  CAST_LISTS,
  findIn,
  findTrack,
  freeName,
  insertTimed,
  isExclusive,
  itemAt,
  KEYED_LISTS,
  kindOf,
  removeWhere,
  TIMED_LISTS,
  tidy,
  timeOf,
} from './lists.js'
import { trackValueAt } from './values.js'

/**
 * Copied things travel as a fragment of a sequence file, so they paste into another tab or a text editor.
 * Keys sit in a copy of their track. `whole` says that tracks were copied as such, and keep their times. `needs` has
 * the cameras and props that the rest names, for a file that lacks them. `file` is where its paths start from.
 */
export function copyOf(data: JsonObject, paths: readonly Path[], file: string): JsonObject {
  const fragment: JsonObject = {
    version: 1,
    file,
    whole: paths.some((path) => objectAt(data, path)?.time === undefined),
  }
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
  return copyData({ ...fragment, needs: needsOf(data, fragment) })
}

function needsOf(data: JsonObject, fragment: JsonObject): JsonObject {
  const cameras = objectsIn(fragment.shots).map(({ camera }) => camera)
  const names = new Set<unknown>([...cameras, ...bindingsOf(fragment)])
  for (const { binding, follow, lookAt } of objectsIn(data.cameras)) {
    if (names.has(binding)) names.add(follow).add(lookAt)
  }
  const undeclared = ({ binding }: JsonObject): boolean =>
    names.has(binding) && !CAST_LISTS.some((list) => findIn(fragment, list, textOr(binding)))
  const needs = Object.fromEntries(CAST_LISTS.map((list) => [list, objectsIn(data[list]).filter(undeclared)]))
  // A shot is its camera's moves as much as its camera.
  for (const list of KEYED_LISTS) {
    needs[list] = objectsIn(data[list]).filter(
      (entry) => cameras.includes(entry.binding) && !twinOf(fragment, list, entry),
    )
  }
  return needs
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
  readonly file: string
  /** Whether a key may take the place of one at its time. Otherwise everything lands later, where there is room. */
  readonly replacesKeys?: boolean
  /** Takes what was copied from one binding. */
  readonly binding?: string
  /** Takes keys that were copied from one track. */
  readonly property?: string
}

const CLEARANCE_SECONDS = 0.1
const FILE_FIELDS = { props: 'rig', sounds: 'sound', videos: 'video', waits: 'story', sequences: 'sequence' }

/** Adds the fragment, which it consumes, and returns what it added. */
export function paste(data: JsonObject, fragment: JsonObject, target: PasteTarget): JsonObject[] {
  const needs = objectAt(fragment, ['needs']) ?? {}
  for (const part of [fragment, needs]) respellPaths(part, textOr(fragment.file, target.file), target.file)
  retarget(data, fragment, target)
  const timed = timedOf(fragment)
  let shift = fragment.whole ? 0 : target.time - timed.reduce((first, item) => Math.min(first, timeOf(item)), Infinity)
  while (collides(data, fragment, shift, target.replacesKeys)) shift += CLEARANCE_SECONDS
  if (shift !== 0) for (const item of timed) item.time = tidy(timeOf(item) + shift)
  supply(data, fragment, needs, shift)

  const added: JsonObject[] = []
  for (const list of [...CAST_LISTS, ...KEYED_LISTS]) {
    for (const entry of objectsIn(fragment[list])) {
      const existing = twinOf(data, list, entry)
      if (!existing) listIn(data, list).push(entry)
      else {
        removeWhere(existing.keys, (key) => itemAt(entry.keys, timeOf(key)) !== undefined)
        for (const key of objectsIn(entry.keys)) insertTimed(existing, 'keys', key)
      }
      added.push(...(fragment.whole ? [existing ?? entry] : objectsIn(entry.keys)))
    }
  }
  for (const list of TIMED_LISTS) {
    for (const item of objectsIn(fragment[list])) added.push(insertTimed(data, list, item))
  }
  return added
}

function respellPaths(part: JsonObject, from: string, to: string): void {
  const respell = (path: unknown): string => relativePath(to, resolvePath(from, String(path)))
  for (const [list, field] of from === to ? [] : Object.entries(FILE_FIELDS)) {
    for (const entry of objectsIn(part[list])) {
      const value = entry[field]
      if (value !== undefined) entry[field] = Array.isArray(value) ? value.map(respell) : respell(value)
    }
  }
}

function collides(data: JsonObject, fragment: JsonObject, shift: number, replacesKeys = false): boolean {
  const lands = (items: JsonObject[], list: JsonObject[string]): boolean =>
    items.some((item) => itemAt(list, timeOf(item) + shift))
  return (
    TIMED_LISTS.some((list) => isExclusive(list) && lands(objectsIn(fragment[list]), data[list])) ||
    (!replacesKeys &&
      KEYED_LISTS.some((list) =>
        objectsIn(fragment[list]).some((entry) => lands(objectsIn(entry.keys), twinOf(data, list, entry)?.keys)),
      ))
  )
}

/** Declares the cameras and props that the fragment names and the file lacks. */
function supply(data: JsonObject, fragment: JsonObject, needs: JsonObject, shift: number): void {
  const named = new Set<unknown>([...objectsIn(fragment.shots).map(({ camera }) => camera), ...bindingsOf(fragment)])
  const missing = CAST_LISTS.flatMap((list) =>
    objectsIn(needs[list]).flatMap((entry) => {
      if (!named.has(entry.binding) || twinOf(data, list, entry)) return []
      named.add(entry.follow).add(entry.lookAt)
      return { list, entry }
    }),
  )
  const taken = bindingsOf(data)
  for (const { entry } of missing) {
    const name = textOr(entry.binding)
    if (!taken.includes(name)) continue
    const fresh = freeName(name, [...taken, ...bindingsOf(fragment), ...bindingsOf(needs)])
    for (const part of [fragment, needs]) renameBinding(part, name, fresh)
  }
  for (const { list, entry } of missing) listIn(data, list).push(entry)
  for (const list of KEYED_LISTS) {
    for (const track of objectsIn(needs[list])) {
      if (!missing.some(({ entry }) => entry.binding === track.binding)) continue
      const first = trackValueAt({ ...track }, -shift)
      for (const key of objectsIn(track.keys)) key.time = tidy(timeOf(key) + shift)
      // What the camera did before the file's start is cut off.
      if (objectsIn(track.keys).some((key) => timeOf(key) < 0)) setKeyOn(track, 0, first)
      removeWhere(track.keys, (key) => timeOf(key) < 0)
      listIn(data, list).push(track)
    }
  }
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
  const taken = [...bindingsOf(data), ...bindingsOf(fragment)]
  const clashes = [...CAST_LISTS, ...KEYED_LISTS].flatMap((list) =>
    objectsIn(fragment[list]).flatMap((entry) => (twinOf(data, list, entry) ? textOr(entry.binding) : [])),
  )
  for (const name of new Set(clashes)) {
    const fresh = freeName(name, taken)
    taken.push(fresh)
    renameBinding(fragment, name, fresh)
  }
}
