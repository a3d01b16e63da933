/** x, y and perhaps z. */
type Vector = readonly number[]

/** Where `evaluate` writes each of its results. The heading is in degrees, and the tangent has three numbers. */
export const ON_PATH = { X: 0, Y: 1, HEADING: 2, Z: 3, TANGENT: 4, SIZE: 8 } as const
const { X, Y, HEADING, Z, TANGENT } = ON_PATH

/** Each piece's length is tabled at this many even steps of its parameter. */
const STEPS = 32
const GAUSS_NODE = Math.sqrt(0.6) / 2
const DEGREES = 180 / Math.PI

/** A centripetal Catmull-Rom curve, which neither loops nor overshoots at tight corners, or straight lines. It is walked by length. */
export class Spline {
  /** For each piece, the cubic's four coefficients for x, y and z in turn, lowest power first. */
  private readonly cubics: Float64Array
  /** The distance from the start, at every step. */
  private readonly distances: Float64Array
  /** The distance gained per step, at both ends of every step. */
  private readonly speeds: Float64Array

  constructor(written: readonly Vector[], straight = false) {
    const points = written.filter((point, index) => index === 0 || knotGap(written[index - 1], point) > 0)
    const pieces = Math.max(1, points.length - 1)
    this.cubics = new Float64Array(pieces * 12)
    this.distances = new Float64Array(pieces * STEPS + 1)
    this.speeds = new Float64Array(pieces * (STEPS + 1))
    this.cubics.set([points[0][0], 0, 0, 0, points[0][1], 0, 0, 0, points[0][2] ?? 0])
    for (let piece = 0; piece < points.length - 1; piece++) {
      for (let axis = 0; axis < points[0].length; axis++)
        this.cubics.set((straight ? lineOf : cubicOf)(points, piece, axis), piece * 12 + axis * 4)
      this.measure(piece)
    }
  }

  /** Fills `out` as `ON_PATH` says, for the fraction of the length that is in `values[slot]`. */
  evaluate(values: Float64Array, slot: number, out: Float64Array): void {
    const { cubics, distances, speeds } = this
    const steps = distances.length - 1
    const wanted = values[slot] * distances[steps]
    const distance = Math.min(Math.max(wanted, 0), distances[steps])
    let step = 0
    for (let count = steps; count > 1; count -= count >> 1) {
      if (distances[step + (count >> 1)] <= distance) step += count >> 1
    }
    const piece = (step / STEPS) | 0
    const length = distances[step + 1] - distances[step]
    const part = length > 0 ? (distance - distances[step]) / length : 0
    // Speed changes about evenly within a step, so distance is quadratic in the parameter. This is its inverse.
    const start = speeds[step + piece]
    const end = speeds[step + piece + 1]
    const divisor = start + Math.sqrt(start * start + part * (end * end - start * start))
    const t = ((step % STEPS) + (divisor > 0 ? (part * (start + end)) / divisor : 0)) / STEPS
    const at = piece * 12
    const dx = (3 * cubics[at + 3] * t + 2 * cubics[at + 2]) * t + cubics[at + 1]
    const dy = (3 * cubics[at + 7] * t + 2 * cubics[at + 6]) * t + cubics[at + 5]
    const dz = (3 * cubics[at + 11] * t + 2 * cubics[at + 10]) * t + cubics[at + 9]
    const beyond = wanted === distance ? 0 : (wanted - distance) / Math.sqrt(dx * dx + dy * dy + dz * dz)
    out[X] = ((cubics[at + 3] * t + cubics[at + 2]) * t + cubics[at + 1]) * t + cubics[at] + dx * beyond
    out[Y] = ((cubics[at + 7] * t + cubics[at + 6]) * t + cubics[at + 5]) * t + cubics[at + 4] + dy * beyond
    out[Z] = ((cubics[at + 11] * t + cubics[at + 10]) * t + cubics[at + 9]) * t + cubics[at + 8] + dz * beyond
    out[HEADING] = Math.atan2(dy, dx) * DEGREES
    out[TANGENT] = dx
    out[TANGENT + 1] = dy
    out[TANGENT + 2] = dz
  }

  private measure(piece: number): void {
    const { cubics, distances, speeds } = this
    const at = piece * 12
    for (let step = 0; step <= STEPS; step++) speeds[piece * (STEPS + 1) + step] = speedAt(cubics, at, step)
    for (let step = 0, index = piece * STEPS; step < STEPS; step++, index++) {
      const middle = step + 0.5
      const sides = speedAt(cubics, at, middle - GAUSS_NODE) + speedAt(cubics, at, middle + GAUSS_NODE)
      distances[index + 1] = distances[index] + (8 * speedAt(cubics, at, middle) + 5 * sides) / 18
    }
  }
}

/** The distance gained per step, on the piece whose cubics start at `at`. */
function speedAt(cubics: Float64Array, at: number, step: number): number {
  const t = step / STEPS
  let squares = 0
  for (let axis = at; axis < at + 12; axis += 4) {
    const slope = (3 * cubics[axis + 3] * t + 2 * cubics[axis + 2]) * t + cubics[axis + 1]
    squares += slope * slope
  }
  return Math.sqrt(squares) / STEPS
}

function knotGap(from: Vector, to: Vector): number {
  return Math.sqrt(Math.sqrt(to.reduce((sum, end, axis) => sum + (end - from[axis]) ** 2, 0)))
}

/** The slope at a point, per unit of knot. At either end the curve heads straight for its neighbour. */
function slopeAt(points: readonly Vector[], index: number, axis: number): number {
  const [before, here, after] = [points[index - 1], points[index], points[index + 1]]
  if (!before) return (after[axis] - here[axis]) / knotGap(here, after)
  const gapIn = knotGap(before, here)
  const slopeIn = (here[axis] - before[axis]) / gapIn
  if (!after) return slopeIn
  const gapOut = knotGap(here, after)
  return (slopeIn * gapOut + ((after[axis] - here[axis]) / gapOut) * gapIn) / (gapIn + gapOut)
}

function lineOf(points: readonly Vector[], piece: number, axis: number): number[] {
  return [points[piece][axis], points[piece + 1][axis] - points[piece][axis]]
}

function cubicOf(points: readonly Vector[], piece: number, axis: number): number[] {
  const gap = knotGap(points[piece], points[piece + 1])
  const rise = points[piece + 1][axis] - points[piece][axis]
  const start = slopeAt(points, piece, axis) * gap
  const end = slopeAt(points, piece + 1, axis) * gap
  return [points[piece][axis], start, 3 * rise - 2 * start - end, start + end - 2 * rise]
}
