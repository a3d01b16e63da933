import type { Entry } from '../journal.js'
import type { Place } from '../place.js'

export const STATE_VERSION = 2

/** A part, as `section:index`. */
export type Ref = string

/** inkjs's `ValueType`s, which its bundles do not export. */
export const DECIMAL = 1
export const LIST = 2
export const TARGET = 4
export const REFERENCE = 5

/** Whole numbers, booleans and texts are themselves. Null is the result of no `return`. */
export type SavedValue =
  | number
  | boolean
  | string
  | null
  | readonly [typeof DECIMAL, string]
  | readonly [typeof LIST, items: readonly string[], origins: readonly string[]]
  | readonly [typeof TARGET, Ref]
  | readonly [typeof REFERENCE, name: string, context: number]

/**
 * The sketch may be empty where only the section's count is saved. `foundAs` is the name under which a load last found
 * the section, though not all that the ledger has of it.
 */
export type SavedSection = readonly [name: string, hash: string, sketch: string, foundAs?: string | null]

export interface SavedThread {
  readonly place: Place<Ref, SavedValue>
  readonly entries: readonly Entry<Ref, SavedValue>[]
  readonly settled: boolean
  /** True if an edit has taken its last line away. */
  readonly gone?: boolean
}

/** A story's data, with as much of that story as it takes to find it in another. */
export interface Ledger {
  /** Those that its refs name. */
  readonly sections: readonly SavedSection[]
  /** `extra` marks list items that are to join the variable's others. */
  readonly variables: readonly (readonly [name: string, value: SavedValue, extra?: boolean])[]
  /** Visits, and then turns. */
  readonly counts: readonly (readonly (readonly [Ref, number])[])[]
  readonly threads: readonly (readonly [name: string, thread: SavedThread])[]
  /** The bits of `Progress`, in hexadecimal. */
  readonly passed?: readonly (readonly [section: string, bits: string])[]
}

export interface SavedState {
  readonly version: typeof STATE_VERSION
  readonly roster: string
  /** The story's effects, and by their places in that list, those of `Progress`. */
  readonly deeds?: string
  readonly owed?: readonly number[]
  readonly spent?: readonly number[]
  readonly turn: number
  readonly seed: number
  readonly random: number
  /** The story's own, and then what each earlier edit left unmatched. */
  readonly ledgers: readonly Ledger[]
}

export const sectionIn = (ref: Ref): string => ref.slice(0, ref.indexOf(':'))

/** True for a section that no load has found. */
export const isStray = ([, , , foundAs]: SavedSection): boolean => typeof foundAs !== 'string'
