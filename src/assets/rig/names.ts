import type { FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { type FoundText, keysAt, select } from '../select.js'

/** The names that a rig file's `sheet` brings. */
export interface SheetNames {
  readonly frames: readonly string[]
  readonly clips: readonly string[]
}

/** The keys of one of the file's tables, such as `clips`. */
export function keysOf(data: unknown, table: string): Set<string> {
  return new Set(keysAt(data, `${table}.*`))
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
