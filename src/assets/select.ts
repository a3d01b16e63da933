import type { FaultAtPath } from './fault.js'
import { isRecord } from './fields.js'

export interface Found {
  readonly path: FaultAtPath['path']
  readonly value: unknown
}

export interface FoundText {
  readonly path: FaultAtPath['path']
  readonly text: string
}

/**
 * The values at a pattern such as `levels.*.intro`, where `*` is every key or index. It passes over whatever has
 * another shape, so a check built on it goes on past the faults around it.
 */
export function selectValues(data: unknown, pattern: string): Found[] {
  let found: Found[] = [{ path: [], value: data }]
  for (const step of pattern.split('.')) {
    found = found.flatMap(({ path, value }) =>
      childrenOf(value, step).map(([key, child]) => ({ path: [...path, key], value: child })),
    )
  }
  return found
}

/** How many values `selectValues` would find, without the memory that listing them takes. */
export function countValues(data: unknown, pattern: string): number {
  const steps = pattern.split('.')
  const count = (value: unknown, depth: number): number => {
    const step = steps[depth]
    if (step === undefined) return 1
    if (step !== '*') return isRecord(value) && Object.hasOwn(value, step) ? count(value[step], depth + 1) : 0
    const items = Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : []
    return items.reduce((sum, item) => sum + count(item, depth + 1), 0)
  }
  return count(data, 0)
}

/** The strings at a pattern. */
export function select(data: unknown, pattern: string): FoundText[] {
  return selectValues(data, pattern).flatMap(({ path, value }) =>
    typeof value === 'string' ? [{ path, text: value }] : [],
  )
}

/** The last key of each value at a pattern. */
export function keysAt(data: unknown, pattern: string): string[] {
  return selectValues(data, pattern).map(({ path }) => String(path.at(-1)))
}

function childrenOf(value: unknown, step: string): [string | number, unknown][] {
  if (step !== '*') return isRecord(value) && Object.hasOwn(value, step) ? [[step, value[step]]] : []
  if (Array.isArray(value)) return [...value.entries()]
  return isRecord(value) ? Object.entries(value) : []
}
