import { tidy } from './lists.js'

/** Lands on the nearest magnet within `reach` seconds, or else on the grid. */
export function snapTime(time: number, step: number, magnets: readonly number[] = [], reach = 0): number {
  let best: number | undefined
  for (const magnet of magnets) {
    const distance = Math.abs(magnet - time)
    if (distance <= reach && (best === undefined || distance < Math.abs(best - time))) best = magnet
  }
  return Math.max(0, best ?? tidy(Math.round(time / step) * step))
}

/** The smallest of 1, 2, 5, 10, 20… times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least))
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10)
}

/** The multiples of `step` from `from` to `to`. */
export function ticksBetween(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step)
  const length = Math.max(0, Math.floor(to / step) - first + 1)
  return Array.from({ length }, (_, index) => tidy((first + index) * step, 6))
}
