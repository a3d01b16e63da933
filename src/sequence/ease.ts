import type { Ease, EaseName, Handles } from './data.js'

export const EASE_NAMES = ['linear', 'hold', 'ease', 'ease-in', 'ease-out', 'ease-in-out'] as const

const KEYWORD_HANDLES: Readonly<Record<Exclude<EaseName, 'hold'>, Handles>> = {
  linear: [0, 0, 1, 1],
  ease: [0.25, 0.1, 0.25, 1],
  'ease-in': [0.42, 0, 1, 1],
  'ease-out': [0, 0, 0.58, 1],
  'ease-in-out': [0.42, 0, 0.58, 1],
}

export function handlesOf(ease: Exclude<Ease, 'hold'>): Handles {
  return typeof ease === 'string' ? KEYWORD_HANDLES[ease] : ease
}

/** The curve id of a straight line. Any other id is an offset into a curve table. */
export const LINEAR = -1

// A curve's row: the cubic coefficients of x(t) and y(t), then t at evenly spaced x, as first guesses.
const GUESSES = 6
const INTERVALS = 32
const ROW = GUESSES + INTERVALS + 1

/** Gathers the distinct curves of a sequence into one table. */
export class CurveTableBuilder {
  private readonly ids = new Map<string, number>()
  private readonly curves: Handles[] = []

  idOf(ease: Exclude<Ease, 'hold'> = 'linear'): number {
    const handles = handlesOf(ease)
    if (handles[0] === handles[1] && handles[2] === handles[3]) return LINEAR
    const name = String(ease)
    let id = this.ids.get(name)
    if (id === undefined) {
      id = (this.curves.push(handles) - 1) * ROW
      this.ids.set(name, id)
    }
    return id
  }

  build(): Float64Array {
    const table = new Float64Array(this.curves.length * ROW)
    this.curves.forEach((handles, index) => {
      writeRow(table, index * ROW, handles)
    })
    return table
  }
}

function writeRow(table: Float64Array, row: number, [x1, y1, x2, y2]: Handles): void {
  const a = 1 + 3 * (x1 - x2)
  const b = 3 * (x2 - 2 * x1)
  const c = 3 * x1
  table.set([a, b, c, 1 + 3 * (y1 - y2), 3 * (y2 - 2 * y1), 3 * y1], row)
  for (let step = 1; step < INTERVALS; step++) {
    let low = 0
    let high = 1
    while (high - low > 1e-4) {
      const t = (low + high) / 2
      if (((a * t + b) * t + c) * t <= step / INTERVALS) low = t
      else high = t
    }
    table[row + GUESSES + step] = low
  }
  table[row + GUESSES + INTERVALS] = 1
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
  const a = table[curve]
  const b = table[curve + 1]
  const c = table[curve + 2]
  const interval = (x * INTERVALS) | 0
  const guess = curve + GUESSES + interval
  let t = table[guess] + (table[guess + 1] - table[guess]) * (x * INTERVALS - interval)
  let low = 0
  let high = 1
  // Newton's method, which falls back on bisection where the curve is too steep for it.
  for (let round = 0; round < 64; round++) {
    const error = ((a * t + b) * t + c) * t - x
    if (error === 0) break
    if (error < 0) low = t
    else high = t
    const step = error / ((3 * a * t + 2 * b) * t + c)
    t -= step
    if (!(t >= low && t <= high)) t = (low + high) / 2
    else if (Math.abs(step) < 1e-7) break
  }
  values[slot] = ((table[curve + 3] * t + table[curve + 4]) * t + table[curve + 5]) * t
}

/** An ease as a function of progress, for tools. Playback does not use it. */
export function easeFunction(ease: Ease = 'linear'): (progress: number) => number {
  if (ease === 'hold') return (progress) => (progress < 1 ? 0 : 1)
  const builder = new CurveTableBuilder()
  const curve = builder.idOf(ease)
  const table = builder.build()
  const cell = new Float64Array(1)
  return (progress) => {
    cell[0] = Math.min(1, Math.max(0, progress))
    if (curve !== LINEAR) easeInPlace(table, curve, cell, 0)
    return cell[0]
  }
}
