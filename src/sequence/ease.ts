import { easeInPlace, tabulateCurves } from './curves.js'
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

/** An ease as a function of progress, for tools and directions. The sampler does not use it. */
export function easeFunction(ease: Ease = 'linear'): (progress: number) => number {
  if (ease === 'hold') return (progress) => (progress < 1 ? 0 : 1)
  const table = tabulateCurves(handlesOf(ease))
  const cell = new Float64Array(1)
  return (progress) => {
    cell[0] = Math.min(1, Math.max(0, progress))
    if (ease !== 'linear') easeInPlace(table, 0, cell, 0)
    return cell[0]
  }
}
