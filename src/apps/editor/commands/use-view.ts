import type { CameraPose, Place } from 'cradl'
import { type Json, type JsonObject, listIn, numberOr, textOr } from '../../../assets/json-edit/tree.js'
import { alongSight, anglesOf, lensOf, looksAtPoint } from '../sequence/camera.js'
import { adjustValue } from '../sequence/keying.js'
import { findIn, findTrack, freeName, insertTimed, Refusal, tidy } from '../sequence/lists.js'
import { distance, minus } from '../sequence/places.js'
import { propertyAt, restingValue } from '../sequence/values.js'
import { posed } from '../stage/posed.js'
import { edit } from '../state/editing.js'
import { fromOrigin, keyTime, writePosition, writeValue } from './keys.js'
import { takenBindings } from './place.js'

/** Gives a new camera, which shows this view, a shot. Returns the shot. */
export function addShotOf(data: JsonObject, view: CameraPose, time: number): JsonObject {
  const binding = freeName('Camera1', takenBindings())
  listIn(data, 'cameras').push({ binding, ...fromOrigin(data, view), ...lensOf(view) })
  return insertTimed(data, 'shots', { time, camera: binding })
}

/** A point as an offset from a binding or, with none, as the file spells it. */
function measured(data: JsonObject, point: Place, from: Json | undefined): ReturnType<typeof fromOrigin> {
  const place = posed.peek().places.get(textOr(from))
  if (from !== undefined && !place) throw new Refusal(`${from} is not on stage`)
  return place ? fromOrigin({}, minus(point, place)) : fromOrigin(data, point)
}

/** A 3D camera goes on watching its target, by an offset that lies on the new line of sight. */
function lookOf(data: JsonObject, camera: JsonObject, view: CameraPose): JsonObject {
  if (!looksAtPoint(data, camera)) return {}
  const target: Place = posed.peek().places.get(textOr(camera.lookAt)) ?? { x: 0, y: 0 }
  return lookTo(data, camera, alongSight(view, Math.max(1, distance(target, view))))
}

function lookTo(data: JsonObject, camera: JsonObject, point: Place): JsonObject {
  const { x, y, z } = measured(data, point, camera.lookAt)
  return { lookX: x, lookY: y, lookZ: z }
}

/** Gives a camera these values at a time: by keys where it has tracks, and else for good. */
function setCamera(data: JsonObject, binding: string, time: number, values: JsonObject): void {
  for (const [property, given] of Object.entries(values)) {
    const value = given ?? restingValue(property)
    const now = propertyAt(data, binding, property, time)
    // Its `z` is what makes a camera 3D.
    if (property !== 'z' && typeof now === 'number' && tidy(now) === value) continue
    ;(findTrack(data, binding, property) ? writeValue : adjustValue)(data, binding, property, time, value)
  }
}

/** Stands a 3D camera at a world point, or as near as its path comes. */
export function standCamera(data: JsonObject, camera: JsonObject, time: number, point: Place): void {
  const binding = textOr(camera.binding)
  const place = measured(data, point, camera.follow)
  if (findIn(data, 'paths', binding)) writePosition(data, binding, time, camera.follow === undefined ? point : place)
  else setCamera(data, binding, time, place)
}

/** Has a 3D camera that stands at `from` look at a world point, in the way that it is aimed already. */
export function aimCamera(data: JsonObject, camera: JsonObject, time: number, from: Place, point: Place): void {
  const binding = textOr(camera.binding)
  const { pitch, yaw } = anglesOf(minus(point, from))
  // The nearest equal angle, so that a track does not turn the long way round.
  const turns = Math.round((numberOr(propertyAt(data, binding, 'yaw', time), 0) - yaw) / 360)
  const angles = { pitch: tidy(pitch, 1), yaw: tidy(yaw + 360 * turns, 1) }
  setCamera(data, binding, time, looksAtPoint(data, camera) ? lookTo(data, camera, point) : angles)
}

/** Has a shot's camera show a view at the playhead. With none, adds a shot. */
export function shootView(view: CameraPose, binding: string | undefined): boolean {
  const time = keyTime()
  return edit('Use this view', (data) => {
    const camera = findIn(data, 'cameras', binding ?? '')
    if (!camera || binding === undefined) return [addShotOf(data, view, time)]
    const steering =
      (findIn(data, 'paths', binding) && 'is on a path') ||
      (findIn(data, 'rotations', binding) && 'has a rotation track') ||
      (view.z === undefined && camera.lookAt !== undefined && `looks at ${camera.lookAt}`)
    if (steering) throw new Refusal(`${binding} ${steering}. Add a shot, and use the view for that`)
    setCamera(data, binding, time, {
      ...measured(data, view, camera.follow),
      ...lensOf(view),
      ...lookOf(data, camera, view),
    })
    return [camera]
  })
}
