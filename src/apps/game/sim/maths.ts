export const TAU = Math.PI * 2

export interface Point {
  readonly x: number
  readonly y: number
}

/** Gives the next number from 0 up to 1. */
export type Random = () => number

export function seededRandom(seed: number): Random {
  let state = seed >>> 0
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32
  }
}

export function between(random: Random, low: number, high: number): number {
  return low + random() * (high - low)
}

/** Several times faster than `Math.hypot`, whose care for overflow a level does not need. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value))
}

/** The share of a gap to close in this step, the same at any frame rate. */
export function easing(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds)
}

/** Turns a share of the shorter way round. */
export function turnTowards(angle: number, target: number, share: number): number {
  const gap = target - angle
  return angle + (gap - TAU * Math.round(gap / TAU)) * share
}
