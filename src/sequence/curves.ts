// A curve's row: the cubic coefficients of x(t) and of y(t), and where its first guesses start.
const GUESS = 6
const CURVE_ROW = 7

const INTERVALS = 32
/** Curves whose x handles round to the same multiples of 1 / GRID share their first guesses. */
const GRID = 32
/** t at evenly spaced x, filled in as curves need it. */
const guesses = new Float32Array((GRID + 1) ** 2 * (INTERVALS + 1))

/** From x1, y1, x2 and y2 of each curve to its row. */
export function tabulateCurves(handles: ArrayLike<number>): Float64Array {
  const table = new Float64Array((handles.length / 4) * CURVE_ROW)
  for (let at = 0, row = 0; at < handles.length; at += 4, row += CURVE_ROW) {
    for (let axis = 0; axis < 2; axis++) {
      const first = handles[at + axis]
      const second = handles[at + axis + 2]
      table[row + axis * 3] = 1 + 3 * (first - second)
      table[row + axis * 3 + 1] = 3 * (second - 2 * first)
      table[row + axis * 3 + 2] = 3 * first
    }
    table[row + GUESS] = guessesFor(Math.round(handles[at] * GRID), Math.round(handles[at + 2] * GRID))
  }
  return table
}

function guessesFor(x1: number, x2: number): number {
  const row = (x1 * (GRID + 1) + x2) * (INTERVALS + 1)
  if (guesses[row + INTERVALS] === 1) return row
  for (let step = 1; step < INTERVALS; step++) {
    let t = 0
    for (let stride = 0.5; stride > 1e-4; stride /= 2) {
      const next = t + stride
      const x = (3 * next * (1 - next) * (x1 + (x2 - x1) * next)) / GRID + next * next * next
      if (x <= step / INTERVALS) t = next
    }
    guesses[row + step] = t
  }
  guesses[row + INTERVALS] = 1
  return row
}

/**
 * Replaces `values[slot]`, a progress from 0 to 1, by its eased value.
 *
 * The number travels in an array because V8 boxes a fraction that is passed to, or returned from, a call that it has
 * not inlined. That garbage is also why this is not `bezier-easing`, against which the tests check it.
 */
export function easeInPlace(table: Float64Array, curve: number, values: Float64Array, slot: number): void {
  const x = values[slot]
  if (x <= 0 || x >= 1) return
  const row = curve * CURVE_ROW
  const a = table[row]
  const b = table[row + 1]
  const c = table[row + 2]
  const interval = (x * INTERVALS) | 0
  const guess = (table[row + GUESS] | 0) + interval
  let t = guesses[guess] + (guesses[guess + 1] - guesses[guess]) * (x * INTERVALS - interval)
  // Halley's method triples the digits with each step, so two are nearly always enough.
  for (let round = 0; round < 8; round++) {
    const bend = 3 * a * t + b
    const slope = (bend + b) * t + c
    const error = ((a * t + b) * t + c) * t - x
    const step = (error * slope) / (slope * slope - error * bend)
    t -= step
    if (round > 0 && Math.abs(step) < 1e-5 * slope && t >= 0 && t <= 1) {
      values[slot] = ((table[row + 3] * t + table[row + 4]) * t + table[row + 5]) * t
      return
    }
  }
  easeByBisection(table, row, values, slot)
}

/** For where the curve is so nearly vertical that Halley's method loses its way. */
function easeByBisection(table: Float64Array, row: number, values: Float64Array, slot: number): void {
  let t = 0
  for (let stride = 0.5; stride > 1e-16; stride /= 2) {
    const next = t + stride
    const error = ((table[row] * next + table[row + 1]) * next + table[row + 2]) * next - values[slot]
    if (error <= 0) t = next
    if (error === 0) break
  }
  values[slot] = ((table[row + 3] * t + table[row + 4]) * t + table[row + 5]) * t
}
