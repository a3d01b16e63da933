import type { CameraPose, Place } from 'cradl'
import { type Json, type JsonObject, listIn, textOr } from '../../../assets/json-edit/tree.js'
import { alongSight, lensOf } from '../sequence/camera.js'
import { adjustValue } from '../sequence/keying.js'
import { findIn, findTrack, freeName, insertTimed, Refusal, tidy } from '../sequence/lists.js'
import { propertyAt, restingValue } from '../sequence/values.js'
import { posed } from '../stage/posed.js'
import { edit } from '../state/editing.js'
import { fromOrigin, keyTime, writeValue } from './keys.js'
import { takenBindings } from './place.js'

/** Gives a new camera, which shows this view, a shot. Returns the shot. */
export function addShotOf(data: JsonObject, view: CameraPose, time: number): JsonObject {
  const binding = freeName('Camera1', takenBindings())
  listIn(data, 'cameras').push({ binding, ...fromOrigin(data, view), ...lensOf(view) })
  return insertTimed(data, 'shots', { time, camera: binding })
}

/** A point as an offset from a binding or, with none, as the file spells it. */
function measured(data: JsonObject, point: Place, from: Json | undefined): Record<string, number> {
  const place = posed.peek().places.get(textOr(from))
  if (from !== undefined && !place) throw new Refusal(`${from} is not on stage`)
  if (!place) return fromOrigin(data, point)
  const z = point.z === undefined ? undefined : point.z - (place.z ?? 0)
  return fromOrigin({}, { x: point.x - place.x, y: point.y - place.y, z })
}

/** A 3D camera goes on watching its target, by an offset that lies on the new line of sight. */
function lookOf(data: JsonObject, camera: JsonObject, view: CameraPose): JsonObject {
  const has = (name: string): unknown => camera[name] ?? findTrack(data, textOr(camera.binding), name)
  if (['lookAt', 'lookX', 'lookY', 'lookZ'].every((name) => has(name) === undefined)) return {}
  const target: Place = posed.peek().places.get(textOr(camera.lookAt)) ?? { x: 0, y: 0 }
  const distance = Math.hypot(target.x - view.x, target.y - view.y, (target.z ?? 0) - (view.z ?? 0))
  const { x, y, z } = measured(data, alongSight(view, Math.max(1, distance)), camera.lookAt)
  return { lookX: x, lookY: y, lookZ: z }
}

/** Has a shot's camera show a view at the playhead: by keys where it has tracks, and else for good. With none, adds a shot. */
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
    const values = { ...measured(data, view, camera.follow), ...lensOf(view), ...lookOf(data, camera, view) }
    for (const [property, given] of Object.entries(values)) {
      const value = given ?? restingValue(property)
      const now = propertyAt(data, binding, property, time)
      // Its `z` is what makes a camera 3D.
      if (property !== 'z' && typeof now === 'number' && tidy(now) === value) continue
      ;(findTrack(data, binding, property) ? writeValue : adjustValue)(data, binding, property, time, value)
    }
    return [camera]
  })
}
