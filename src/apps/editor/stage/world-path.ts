import type { Place } from 'cradl'
import { type JsonObject, textOr } from '../../../assets/json-edit/tree.js'
import { originOf } from '../commands/keys.js'
import { findIn } from '../sequence/lists.js'
import { minus, numbersOf, plus } from '../sequence/places.js'
import { pointsOf } from '../sequence/route.js'
import { posed } from './posed.js'

/** The world point that a binding's position is measured from: what it follows, or else the file's origin. */
export function baseOf(data: JsonObject, binding: string): Place {
  return posed.peek().places.get(textOr(findIn(data, 'cameras', binding)?.follow)) ?? originOf(data)
}

/** A copy of a path whose points are the world's, with each mark where it stands. */
export function pathInWorld(data: JsonObject, path: JsonObject): JsonObject {
  const base = baseOf(data, textOr(path.binding))
  const points = pointsOf(path, (name) => minus(posed.peek().homes.get(name) ?? { x: 0, y: 0 }, base))
  return { ...path, points: points.map((point) => numbersOf(plus(point, base))) }
}
