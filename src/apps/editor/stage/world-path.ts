import type { Place } from 'cradl'
import type { JsonObject } from '../../../assets/json-edit/tree.js'
import { originOf } from '../commands/keys.js'
import { posed } from './posed.js'

const WORLD_ORIGIN: Place = { x: 0, y: 0 }

/** A copy of a path whose points are the world's: with the origin added, and each mark where it stands. */
export function pathInWorld(data: JsonObject, path: JsonObject): JsonObject {
  const origin = originOf(data)
  const points = (Array.isArray(path.points) ? path.points : []).map((point) => {
    if (Array.isArray(point)) return [Number(point[0]) + origin.x, Number(point[1]) + origin.y]
    const { x, y } = posed.peek().homes.get(String(point)) ?? WORLD_ORIGIN
    return [x, y]
  })
  return { ...path, points }
}
