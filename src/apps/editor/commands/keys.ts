import { type Json, type JsonObject, objectsAt, objectsIn } from '../../../assets/json-edit/tree.js'
import { SCREEN } from '../../../sequence/names.js'
import type { Place } from '../../../sequence/types.js'
import { is3dCamera } from '../sequence/camera.js'
import { setKey, setKeyOn } from '../sequence/edits.js'
import { adjustValue } from '../sequence/keying.js'
import { findIn, findTrack, isKeyed, kindOf, tidy, timeOf } from '../sequence/lists.js'
import { minus } from '../sequence/places.js'
import { type LocateMark, pointAt, progressNearest } from '../sequence/route.js'
import { shiftBinding, shiftPath, shiftPositions } from '../sequence/shift.js'
import { snapTime } from '../sequence/snap.js'
import { trackValueAt } from '../sequence/values.js'
import { posed } from '../stage/posed.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { autoKey, duration, playhead, playing, seek, selection, timeStep } from '../state/view.js'

const LEAST_ROOM = 0.5

/** How long a new thing lasts: no longer than the sequence, unless that leaves it no room, and the sequence must grow. */
export function lengthFrom(time: number, wanted: number): number {
  const room = duration.value - time
  return tidy(room < LEAST_ROOM ? wanted : Math.min(wanted, room))
}

/** The time at which an edit lands. A playhead that playback left between two steps is moved onto one. */
export function keyTime(): number {
  const time = playhead.value
  const settled = !playing.value && tidy(time) === time
  seek(settled ? time : Math.min(duration.value, snapTime(time, timeStep())))
  return playhead.value
}

/** Gives a property a value: by a key at that time or, with auto-key off, by moving its keys. Returns those. */
export function writeValue(
  data: JsonObject,
  binding: string,
  property: string,
  time: number,
  value: Json,
): JsonObject[] {
  return autoKey.peek()
    ? [keyFromHome(data, binding, property, time, value)]
    : adjustValue(data, binding, property, time, value)
}

/** A track's first value holds from 0 s, so an actor that the game stands somewhere is keyed there first. */
function keyFromHome(data: JsonObject, binding: string, property: string, time: number, value: Json): JsonObject {
  const home = posed.peek().homes.get(binding)
  if (home && time > 0 && !findTrack(data, binding, property)) {
    const pose: Record<string, number | undefined> = {
      ...fromOrigin(data, home),
      rotation: tidy(home.rotation ?? 0, 2),
    }
    const start = Object.hasOwn(pose, property) ? pose[property] : undefined
    if (start !== undefined && start !== value) setKey(data, binding, property, 0, start)
  }
  return setKey(data, binding, property, time, value)
}

/** The world point from which the file's positions are measured. */
export function originOf(data: JsonObject): Place {
  return (typeof data.origin === 'string' && posed.peek().homes.get(data.origin)) || { x: 0, y: 0 }
}

/** A world point as the file spells it. */
export function fromOrigin(data: JsonObject, { x, y, z }: Place): { x: number; y: number; z?: number } {
  const origin = originOf(data)
  // A 2D world is measured in pixels, and a 3D one in far larger units.
  if (z === undefined) return { x: tidy(x - origin.x, 0), y: tidy(y - origin.y, 0) }
  return { x: tidy(x - origin.x, 2), y: tidy(y - origin.y, 2), z: tidy(z - (origin.z ?? 0), 2) }
}

/** Measures the file's positions from another binding, or from none, and leaves everything where it stands. */
export function setOrigin(origin: string | undefined): void {
  edit('Set origin', (data) => {
    const from = originOf(data)
    data.origin = origin
    const to = originOf(data)
    shiftPositions(data, minus({ ...from, z: from.z ?? 0 }, to))
  })
}

/** A follower's x and y are offsets. A still camera centres on its new target, and any other stays where it is. */
export function setFollow(camera: JsonObject, target: Json | undefined, data: JsonObject): void {
  const placeOf = (name: Json | undefined): Place => {
    const place = typeof name === 'string' && posed.peek().places.get(name)
    return { z: 0, ...(place ? fromOrigin(data, place) : { x: 0, y: 0 }) }
  }
  const binding = String(camera.binding)
  shiftBinding(data, binding, minus(placeOf(camera.follow), placeOf(target)))
  camera.follow = target
  // A 3D camera would stand inside its target.
  if (target === undefined || is3dCamera(data, camera) || findIn(data, 'paths', binding)) return
  for (const axis of ['x', 'y']) if (!findTrack(data, binding, axis)) camera[axis] = undefined
}

/** Finds the marks that the file's paths name, where the stage stands them. */
export function markLocator(data: JsonObject): LocateMark {
  return (name) => {
    const place = posed.peek().homes.get(name)
    return place && fromOrigin(data, place)
  }
}

/** Puts a binding at a world point, or as near as its path comes. For a following camera, give the offset. */
export function writePosition(data: JsonObject, binding: string, time: number, point: Place): JsonObject[] {
  const measured = findIn(data, 'cameras', binding)?.follow === undefined ? data : {}
  const place = fromOrigin(measured, point)
  const path = findIn(data, 'paths', binding)
  if (!path) return Object.entries(place).flatMap(([axis, value]) => writeValue(data, binding, axis, time, value))
  if (autoKey.peek()) return [setKeyOn(path, time, progressNearest(path, place, markLocator(data)))]
  const now = pointAt(path, time, markLocator(data))
  if (now) shiftPath(path, minus(place, now))
  return [path]
}

/** Sets a property at the playhead. A camera's property that has no track is set for good instead, unless `keyed`. */
export function setProperty(binding: string, property: string, value: Json, keyed = false): void {
  const time = keyTime()
  edit(`Set ${binding} ${property}`, (data) => {
    const fixed = findIn(data, 'cameras', binding) && !findTrack(data, binding, property)
    if (keyed) setKey(data, binding, property, time, value)
    else (fixed ? adjustValue : writeValue)(data, binding, property, time, value)
    // A fade must end at 0.
    const last = objectsIn(
      binding === SCREEN && property === 'fade' ? findTrack(data, binding, property)?.keys : [],
    ).at(-1)
    if (last?.value) setKey(data, binding, property, timeOf(last) + 1, 0)
  })
}

/** Keys every selected track at the playhead, with the value that it has there. */
export function keySelection(): void {
  const paths = selection.value.paths.filter((path) => isKeyed(kindOf(path.slice(0, 2))))
  if (paths.length === 0) notify('Select a track to key it.')
  else {
    const time = keyTime()
    edit('Add key', (data) => {
      const tracks = new Set(
        objectsAt(
          data,
          paths.map((path) => path.slice(0, 2)),
        ),
      )
      return [...tracks].map((track) => setKeyOn(track, time, trackValueAt(track, time)))
    })
  }
}
