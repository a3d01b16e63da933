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

export interface FoundRecord {
  readonly path: FaultAtPath['path']
  readonly record: Readonly<Record<string, unknown>>
}

/**
 * Visits the values at a pattern such as `levels.*.intro`, where `*` is every key or index. It passes over whatever has
 * another shape, so a check built on it goes on past the faults around it. `path` is reused between visits.
 */
function visitAt(data: unknown, pattern: string, visit: (value: unknown, path: FaultAtPath['path']) => void): void {
  const steps = pattern.split('.')
  const path: (string | number)[] = [...steps]
  const enter = (value: unknown, depth: number, key: string | number): void => {
    path[depth] = key
    walk(value, depth + 1)
  }
  const walk = (value: unknown, depth: number): void => {
    const step = steps[depth]
    if (step === undefined) visit(value, path)
    else if (step !== '*') {
      if (isRecord(value) && Object.hasOwn(value, step)) enter(value[step], depth, step)
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) enter(value[index], depth, index)
    } else if (isRecord(value)) for (const key of Object.keys(value)) enter(value[key], depth, key)
  }
  walk(data, 0)
}

/** The values at a pattern. */
export function selectValues(data: unknown, pattern: string): Found[] {
  const found: Found[] = []
  visitAt(data, pattern, (value, path) => found.push({ path: path.slice(), value }))
  return found
}

/** The objects at a pattern. */
export function selectRecords(data: unknown, pattern: string): FoundRecord[] {
  return selectValues(data, pattern).flatMap(({ path, value }) => (isRecord(value) ? [{ path, record: value }] : []))
}

/** How many there are, without the memory that listing them takes. */
export function countValues(data: unknown, pattern: string): number {
  let count = 0
  visitAt(data, pattern, () => count++)
  return count
}

/** The strings at a pattern, or those of them that pass a test. */
export function select(data: unknown, pattern: string, passes?: (text: string) => boolean): FoundText[] {
  const found: FoundText[] = []
  visitAt(data, pattern, (text, path) => {
    if (typeof text === 'string' && (passes?.(text) ?? true)) found.push({ path: path.slice(), text })
  })
  return found
}

/** The last key of each value at a pattern. */
export function keysAt(data: unknown, pattern: string): string[] {
  return selectValues(data, pattern).map(({ path }) => String(path.at(-1)))
}
