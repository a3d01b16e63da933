import type { Ease, Handles } from '../../sequence/data.js'

/** A point on a stretch: how far through its time, and how far from one key's value to the next's. */
export interface CurvePoint {
  readonly x: number
  readonly y: number
  readonly ease?: Ease
}

/** Theatre's own tolerance, in x. */
const EPSILON = 1e-6
/** How far a traced curve may stray, as a share of its height. */
const TRACE_ERROR = 2e-5
const TRACE_FIRST_STEPS = 256
const TRACE_HALVINGS = 14

/** The polar form of the cubic 0, p1, p2, 1. With equal arguments it is the cubic itself. */
function blossom(p1: number, p2: number, a: number, b: number, c: number): number {
  const pairs = a * b + b * c + a * c
  const triple = a * b * c
  return p1 * (a + b + c - 2 * pairs + 3 * triple) + p2 * (pairs - 3 * triple) + triple
}

function cubic(p1: number, p2: number, t: number): number {
  return blossom(p1, p2, t, t, t)
}

function bisect(x1: number, x2: number, x: number, epsilon: number): number {
  let [low, high, t] = [0, 1, x]
  for (let round = 0; round < 60 && Math.abs(cubic(x1, x2, t) - x) >= epsilon; round++) {
    if (cubic(x1, x2, t) < x) low = t
    else high = t
    t = (low + high) / 2
  }
  return t
}

/**
 * Handles with an x outside 0 to 1 can fold the curve back in time, and it then has several values at once. Theatre
 * shows the one that eight Newton steps from t = x reach, or else bisection, so the same search is made here.
 */
function heightInTheatre([x1, y1, x2, y2]: Handles, x: number): number {
  let t = x
  for (let round = 0; round < 8; round++) {
    const error = cubic(x1, x2, t) - x
    if (Math.abs(error) < EPSILON) return cubic(y1, y2, t)
    const slope = 3 * (blossom(x1, x2, t, t, 1) - blossom(x1, x2, t, t, 0))
    if (Math.abs(slope) < EPSILON) break
    t -= error / slope
  }
  return cubic(y1, y2, bisect(x1, x2, x, EPSILON))
}

export function isCssCurve([x1, , x2]: Handles): boolean {
  return x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1
}

function eased(x: number, y: number, handles: Handles): CurvePoint {
  return handles[0] === handles[1] && handles[2] === handles[3] ? { x, y } : { x, y, ease: handles }
}

/** The part of a curve from `from` to `to`, as one eased stretch where that can be exact, or else as many short lines. */
export function partOfCurve(handles: Handles, from: number, to: number): CurvePoint[] {
  if (!isCssCurve(handles)) return trace(handles, from, to)
  if (from === 0 && to === 1) return [eased(0, 0, handles), { x: 1, y: 1 }]
  const [x1, y1, x2, y2] = handles
  const [a, b] = [from, to].map((x) => bisect(x1, x2, x, 1e-15))
  const [start, end] = [cubic(y1, y2, a), cubic(y1, y2, b)]
  const handleAt = (middle: number): [number, number] => [
    (blossom(x1, x2, a, middle, b) - from) / (to - from),
    (blossom(y1, y2, a, middle, b) - start) / (end - start),
  ]
  const part: Handles = [...handleAt(a), ...handleAt(b)]
  const fits = isCssCurve(part) && Math.abs(part[1]) < 100 && Math.abs(part[3]) < 100
  return fits ? [eased(from, start, part), { x: to, y: end }] : trace(handles, from, to)
}

function trace(handles: Handles, from: number, to: number): CurvePoint[] {
  const pointAt = (x: number): CurvePoint => ({ x, y: x === 0 || x === 1 ? x : heightInTheatre(handles, x) })
  const steps = from === to ? 0 : TRACE_FIRST_STEPS
  const grid = Array.from({ length: steps }, (_, step) => pointAt(from + ((to - from) * step) / steps))
  grid.push(pointAt(to))
  const heights = grid.map(({ y }) => y)
  // Below Theatre's own tolerance there is only its noise to follow.
  const tolerance = Math.max(TRACE_ERROR * Math.min(1, Math.max(...heights) - Math.min(...heights)), EPSILON)
  const points = [grid[0]]
  const refine = (left: CurvePoint, right: CurvePoint, halvings: number): void => {
    const strays = (share: number): boolean =>
      Math.abs(pointAt(left.x + (right.x - left.x) * share).y - left.y - (right.y - left.y) * share) > tolerance
    if (halvings === 0 || ![0.25, 0.5, 0.75].some(strays)) return void points.push(right)
    const middle = pointAt((left.x + right.x) / 2)
    refine(left, middle, halvings - 1)
    refine(middle, right, halvings - 1)
  }
  for (let step = 0; step < steps; step++) refine(grid[step], grid[step + 1], TRACE_HALVINGS)
  return points
}
