import { type Json, type JsonObject, listIn, numberOr } from '../../../assets/json-edit/tree.js'
import type { PathData } from '../../../sequence/data.js'
import { is3dPath } from '../../../sequence/names.js'
import { ON_PATH, Spline } from '../../../sequence/spline.js'
import type { Place } from '../../../sequence/types.js'
import { distance, numbersOf } from './places.js'
import { trackValueAt } from './values.js'

/** Where a mark stands, measured as the file's own points are. */
export type LocateMark = (name: string) => Place | undefined

const SAMPLES = 200
const routes = new WeakMap<JsonObject, { readonly shape: string; readonly route: Place[] }>()

export const hasDepth = (path: JsonObject): boolean =>
  Array.isArray(path.points) && is3dPath(path as unknown as PathData)

/** A place with as many axes as the path has. */
export function onPath(path: JsonObject, { x, y, z = 0 }: Place): Place {
  return hasDepth(path) ? { x, y, z } : { x, y }
}

/** A path's points, or none while any of them is at fault. A mark that cannot be found counts as the origin. */
export function pointsOf(path: JsonObject, locate?: LocateMark): Place[] {
  const places = (Array.isArray(path.points) ? path.points : []).map((point) => {
    if (typeof point === 'string') return locate?.(point) ?? { x: 0, y: 0 }
    const isValid = Array.isArray(point) && point.length >= 2 && point.every(Number.isFinite)
    const [x, y, z] = isValid ? (point as number[]) : []
    return isValid ? { x, y, z } : undefined
  })
  return places.every((place) => place !== undefined) ? places.map((place) => onPath(path, place)) : []
}

/** Replaces a point, or with none removes it. A 3D path that is left with names alone has to say that it is one. */
export function setPoint(path: JsonObject, index: number, ...point: Json[]): void {
  const had = hasDepth(path)
  listIn(path, 'points').splice(index, 1, ...point)
  if (had && !hasDepth(path)) path.dimensions = 3
}

/** The places at even steps of the length of a way through the points. */
export function trace(points: readonly Place[], steps: number, straight = false): Place[] {
  const [spline, out] = [new Spline(points.map(numbersOf), straight), new Float64Array(ON_PATH.SIZE)]
  return Array.from({ length: steps + 1 }, (_, step) => {
    spline.evaluate(Float64Array.of(step / steps), 0, out)
    return { x: out[ON_PATH.X], y: out[ON_PATH.Y], ...(points[0].z !== undefined && { z: out[ON_PATH.Z] }) }
  })
}

/** The path's curve, at even steps of its length. */
export function routeOf(path: JsonObject, locate?: LocateMark): Place[] {
  const points = pointsOf(path, locate)
  const shape = JSON.stringify([points, path.straight])
  const cached = routes.get(path)
  if (cached?.shape === shape) return cached.route
  const route = points.length > 1 ? trace(points, SAMPLES, path.straight === true) : []
  routes.set(path, { shape, route })
  return route
}

/** Where the path has its binding at a time. */
export function pointAt(path: JsonObject, time: number, locate?: LocateMark): Place | undefined {
  return routeOf(path, locate)[Math.round(numberOr(trackValueAt(path, time), 0) * SAMPLES)]
}

/** How far along the path, from 0 to 1, it comes nearest to a place. */
export function progressNearest(path: JsonObject, place: Place, locate?: LocateMark): number {
  const target = onPath(path, place)
  const distances = routeOf(path, locate).map((point) => distance(point, target))
  return Math.max(0, distances.indexOf(Math.min(...distances))) / SAMPLES
}

/** Where a new point belongs among the path's own. */
export function slotNearest(path: JsonObject, place: Place): number {
  const [progress, points] = [progressNearest(path, place), pointsOf(path)]
  const after = points.findIndex((point) => progressNearest(path, point) > progress)
  return after < 0 ? points.length - 1 : Math.max(1, after)
}
