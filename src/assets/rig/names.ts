import type { FaultAtPath } from '../fault.js'
import { isRecord } from '../fields.js'
import { didYouMean } from '../nearest.js'
import { type FoundText, select, selectValues } from '../select.js'

export interface FoundRecord {
  readonly path: FaultAtPath['path']
  readonly record: Readonly<Record<string, unknown>>
}

/** The names that a rig file's `sheet` brings. */
export interface SheetNames {
  readonly frames: readonly string[]
  readonly clips: readonly string[]
}

export function selectRecords(data: unknown, pattern: string): FoundRecord[] {
  return selectValues(data, pattern).flatMap(({ path, value }) => (isRecord(value) ? [{ path, record: value }] : []))
}

/** The keys of one of the file's tables, such as `clips`. */
export function keysOf(data: unknown, table: string): Set<string> {
  return new Set(selectValues(data, `${table}.*`).map(({ path }) => `${path[1]}`))
}

/** The names at each pattern, where the file may give one name or a list of them. */
export function selectNames(data: unknown, ...patterns: string[]): FoundText[] {
  return patterns.flatMap((pattern) => [...select(data, pattern), ...select(data, `${pattern}.*`)])
}

export function unknownNames(what: string, named: readonly FoundText[], known: ReadonlySet<string>): FaultAtPath[] {
  return named
    .filter(({ text }) => !known.has(text))
    .map(({ path, text }) => ({ path, cause: `there is no ${what} ${JSON.stringify(text)}${didYouMean(text, known)}` }))
}
