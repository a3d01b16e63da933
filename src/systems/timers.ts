/** A timer reads 0 on the tick that starts it, so an action sets it to this and the next tick begins the count. */
export const NOT_STARTED = -1

/** Sixty ticks of 1/60 do not add up to exactly 1. */
export const EPSILON = 1e-9

export function advanceTimer(timer: number, delta: number): number {
  return timer === NOT_STARTED ? 0 : timer + delta
}

export function reached(timer: number, limit: number): boolean {
  return timer >= limit - EPSILON
}

/** Clamps a fade to 0..1, and lands it on an end that it has all but reached. */
export function clampFade(level: number): number {
  return level < EPSILON ? 0 : level > 1 - EPSILON ? 1 : level
}
