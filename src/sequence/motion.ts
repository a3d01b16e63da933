import { Facing } from './facing.js'
import { type FlatPath, type FlatSequence, NONE, type Write } from './flat.js'
import { slerpInPlace } from './quaternion.js'
import type { Sampler } from './sampler.js'
import { ON_PATH, Spline } from './spline.js'
import { covers } from './timeline.js'

const FACING_STEPS = 32

const out = new Float64Array(ON_PATH.SIZE)
const goal = new Float64Array(5)

/** A path's curve, through its marks. */
export interface Route {
  readonly spline: Spline
  readonly facing: Facing | null
}

/** Poses share the curves that no mark moves. */
const fixedSplines = new WeakMap<FlatPath['points'], Spline>()
const fixedRoutes = new WeakMap<FlatPath, Route>()

/** `marks` holds x, y and z for each, or NaN for one that is missing. A path through such a one has no route. */
export function routeOf(path: FlatPath, marks: Float64Array): Route | null {
  const known = fixedRoutes.get(path)
  if (known) return known
  const { points, dimensions, origin, forward, upright, straight } = path
  const offsetOf = (mark: number): number[] =>
    Array.from(
      { length: dimensions },
      (_, axis) => marks[mark * 3 + axis] - (origin === NONE ? 0 : marks[origin * 3 + axis]),
    )
  const placed = points.map((point) => (typeof point === 'number' ? offsetOf(point) : point))
  if (placed.some(([x]) => Number.isNaN(x))) return null
  const spline = fixedSplines.get(points) ?? new Spline(placed, straight)
  const route = { spline, facing: forward ? new Facing(spline, points.length * FACING_STEPS, forward, upright) : null }
  if (points.every(Array.isArray)) {
    fixedSplines.set(points, spline)
    fixedRoutes.set(path, route)
  }
  return route
}

/** Puts the results of paths and rotations in their channels, and moves positions to their origins. */
export function applyMotion(
  flat: FlatSequence,
  routes: readonly (Route | null)[],
  marks: Float64Array,
  sampler: Sampler,
): void {
  const { paths, rotations, shifts } = flat
  const { values } = sampler
  for (let index = 0; index < paths.length; index++) {
    const { progress, writes, origin } = paths[index]
    const route = routes[index]
    if (route && !Number.isNaN(marks[origin * 3])) route.spline.evaluate(values, progress, out)
    else out.fill(Number.NaN)
    route?.facing?.turn(values, progress, out)
    write(writes, sampler)
  }
  for (let index = 0; index < rotations.length; index++) {
    const { quaternions, key, progress, writes } = rotations[index]
    const from = (values[key] | 0) * 4
    const to = Math.min(from + 4, quaternions.length - 4)
    for (let part = 0; part < 4; part++) {
      out[part] = quaternions[from + part]
      goal[part] = quaternions[to + part]
    }
    goal[4] = values[progress] - values[key]
    slerpInPlace(out, 0, goal, 0)
    write(writes, sampler)
  }
  for (let index = 0; index < shifts.length; index++) {
    const { during, from, channel } = shifts[index]
    if (covers(during, sampler)) values[channel] += marks[from]
  }
}

function write(writes: readonly Write[], sampler: Sampler): void {
  for (let index = 0; index < writes.length; index++) {
    const { during, from, channel } = writes[index]
    if (covers(during, sampler)) sampler.values[channel] = out[from]
  }
}
