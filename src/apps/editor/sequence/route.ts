import { Spline } from '../../../sequence/spline.js'
import type { Point } from '../../../sequence/types.js'
import type { JsonObject } from '../json/tree.js'

const SAMPLES = 200
const routes = new WeakMap<JsonObject, Point[]>()

/** A path's points, or none while any of them is at fault. */
export function pointsOf(path: JsonObject): [number, number][] {
  const { points } = path
  const valid =
    Array.isArray(points) &&
    points.every((point) => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite))
  return valid ? (points as [number, number][]) : []
}

/** The path's curve, at even steps of its length. */
export function routeOf(path: JsonObject): Point[] {
  let route = routes.get(path)
  if (!route) {
    const spline = pointsOf(path).length > 1 ? new Spline(pointsOf(path)) : undefined
    const out = new Float64Array(3)
    route = Array.from({ length: spline ? SAMPLES + 1 : 0 }, (_, step) => {
      spline?.evaluate(Float64Array.of(step / SAMPLES), 0, out)
      return { x: out[0], y: out[1] }
    })
    routes.set(path, route)
  }
  return route
}

/** How far along the path, from 0 to 1, it comes nearest to a point. */
export function progressNearest(path: JsonObject, { x, y }: Point): number {
  const distances = routeOf(path).map((point) => Math.hypot(point.x - x, point.y - y))
  return Math.max(0, distances.indexOf(Math.min(...distances))) / SAMPLES
}

/** Where a new point belongs among the path's own. */
export function slotNearest(path: JsonObject, point: Point): number {
  const progress = progressNearest(path, point)
  const after = pointsOf(path).findIndex(([x, y]) => progressNearest(path, { x, y }) > progress)
  return after < 0 ? pointsOf(path).length - 1 : Math.max(1, after)
}
