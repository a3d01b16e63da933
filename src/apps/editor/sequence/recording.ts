import type { Place } from '../../../sequence/types.js'
import { tidy } from './lists.js'
import { distance } from './places.js'
import { trace } from './route.js'

export interface Sample extends Place {
  readonly time: number
}

export interface FittedPath {
  readonly points: number[][]
  readonly keys: { time: number; value: number }[]
}

/** How far the path may stray, as a share of the movement's extent. */
const TOLERANCE = 0.015
const MAX_SAMPLES = 600
const MAX_POINTS = 64
const CURVE_STEPS = 1000

/** A place as a path's point. A 2D world is measured in pixels, and a 3D one in far larger units. */
export function pointOf({ x, y, z }: Place): number[] {
  return z === undefined ? [tidy(x, 0), tidy(y, 0)] : [x, y, z].map((part) => tidy(part, 2))
}

/** Starts from the two ends, and adds the worst-fitting sample until all are within the tolerance. */
function refine(count: number, tolerance: number, errorsWith: (kept: readonly number[]) => number[]): number[] {
  const kept = [0, count - 1]
  while (kept.length < MAX_POINTS) {
    const errors = errorsWith(kept).map((error, index) => (kept.includes(index) ? 0 : error))
    const worst = Math.max(...errors)
    if (worst <= tolerance) break
    kept.push(errors.indexOf(worst))
    kept.sort((a, b) => a - b)
  }
  return kept
}

/** The path through the kept samples, and the step of it that each sample is nearest to, never going back. */
function follow(
  samples: readonly Sample[],
  kept: readonly number[],
): { points: number[][]; curve: Place[]; steps: number[] } {
  const points = kept
    .map((index) => pointOf(samples[index]))
    .filter((point, index, all) => String(point) !== String(all[index - 1]))
  const curve = trace(
    points.map(([x, y, z]) => ({ x, y, z })),
    CURVE_STEPS,
  )
  const stepLength = distance(curve[0], curve[1]) || 1
  let step = 0
  const steps = samples.map((sample, index) => {
    // Looking only as far ahead as the sample moved keeps a loop or a return trip from being cut short.
    const last = Math.min(CURVE_STEPS, step + 2 + (2 * distance(sample, samples[index - 1] ?? sample)) / stepLength)
    for (let next = step + 1; next <= last; next++) {
      if (distance(sample, curve[next]) < distance(sample, curve[step])) step = next
    }
    return step
  })
  return { points, curve, steps }
}

/** A path with few points and keys that retraces the movement, pauses included. Undefined if nothing moved. */
export function fitPath(recorded: readonly Sample[]): FittedPath | undefined {
  const stride = Math.ceil(recorded.length / MAX_SAMPLES)
  const samples = recorded.filter((_, index) => index % stride === 0 || index === recorded.length - 1)
  const extent = Math.max(...samples.map((sample) => distance(sample, samples[0])))
  // Twice what `pointOf` rounds to.
  const least = samples[0]?.z === undefined ? 2 : 0.02
  if (!(extent > least)) return undefined
  const tolerance = Math.max(least, extent * TOLERANCE)

  const corners = refine(samples.length, tolerance, (kept) => {
    const { curve, steps } = follow(samples, kept)
    return samples.map((sample, index) => distance(sample, curve[steps[index]]))
  })
  const { points, curve, steps } = follow(samples, corners)
  steps[steps.length - 1] = CURVE_STEPS
  const timed = refine(samples.length, 2 * tolerance, (kept) =>
    samples.map((sample, index) => {
      const after = Math.max(
        1,
        kept.findIndex((other) => other >= index),
      )
      const [from, to] = [kept[after - 1], kept[after]]
      const share = (sample.time - samples[from].time) / (samples[to].time - samples[from].time || 1)
      return distance(sample, curve[Math.round(steps[from] + share * (steps[to] - steps[from]))])
    }),
  )
  const keys = timed
    .map((index) => ({ time: tidy(samples[index].time, 2), value: steps[index] / CURVE_STEPS }))
    .filter(({ time }, index, all) => time !== all[index + 1]?.time)
  return { points, keys }
}
