import { type JsonObject, numberOr } from '../../../assets/json-edit/tree.js'
import { ON_PATH, Spline } from '../../../sequence/spline.js'
import type { Point } from '../../../sequence/types.js'
import { trackValueAt } from './values.js'

/** Where a mark stands, measured as the file's own points are. */
export type LocateMark = (name: string) => Point | undefined

const SAMPLES = 200
const routes = new WeakMap<JsonObject, { readonly points: string; readonly route: Point[] }>()

/** A path's points, or none while any of them is at fault. */
export function pointsOf(path: JsonObject): [number, number][] {
  return locatedPoints(path)
}

/** As `pointsOf`. A mark that cannot be found counts as the origin. */
export function locatedPoints({ points }: JsonObject, locate?: LocateMark): [number, number][] {
  if (!Array.isArray(points)) return []
  const placed = points.map((point) => {
    if (typeof point !== 'string') return point
    const { x, y } = locate?.(point) ?? { x: 0, y: 0 }
    return [x, y]
  })
  const valid = placed.every((point) => Array.isArray(point) && point.length >= 2 && point.every(Number.isFinite))
  return valid ? (placed as number[][]).map(([x, y]) => [x, y]) : []
}

/** The path's curve, at even steps of its length. */
export function routeOf(path: JsonObject, locate?: LocateMark): Point[] {
  const points = locatedPoints(path, locate)
  const cached = routes.get(path)
  if (cached?.points === String(points)) return cached.route
  const spline = points.length > 1 ? new Spline(points) : undefined
  const out = new Float64Array(ON_PATH.SIZE)
  const route = Array.from({ length: spline ? SAMPLES + 1 : 0 }, (_, step) => {
    spline?.evaluate(Float64Array.of(step / SAMPLES), 0, out)
    return { x: out[0], y: out[1] }
  })
  routes.set(path, { points: String(points), route })
  return route
}

/** Where the path has its binding at a time. */
export function pointAt(path: JsonObject, time: number, locate?: LocateMark): Point | undefined {
  return routeOf(path, locate)[Math.round(numberOr(trackValueAt(path, time), 0) * SAMPLES)]
}

/** How far along the path, from 0 to 1, it comes nearest to a point. */
export function progressNearest(path: JsonObject, { x, y }: Point, locate?: LocateMark): number {
  const distances = routeOf(path, locate).map((point) => Math.hypot(point.x - x, point.y - y))
  return Math.max(0, distances.indexOf(Math.min(...distances))) / SAMPLES
}

/** Where a new point belongs among the path's own. */
export function slotNearest(path: JsonObject, point: Point, locate?: LocateMark): number {
  const progress = progressNearest(path, point, locate)
  const after = locatedPoints(path, locate).findIndex(([x, y]) => progressNearest(path, { x, y }, locate) > progress)
  return after < 0 ? pointsOf(path).length - 1 : Math.max(1, after)
}
