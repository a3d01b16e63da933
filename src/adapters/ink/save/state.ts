import type { Entry } from '../journal.js'
import type { Place } from '../place.js'

export const STATE_VERSION = 2

/** A part, as `section:index`. */
export type Ref = string

/**
 * Whole numbers, booleans and texts are themselves. The rest begin with inkjs's `ValueType`: a decimal, as text; a
 * list's items and origins; a divert's target; a reference to a variable. Null is the result of no `return`.
 */
export type SavedValue =
  | number
  | boolean
  | string
  | null
  | readonly [1, string]
  | readonly [2, items: readonly string[], origins: readonly string[]]
  | readonly [4, Ref]
  | readonly [5, name: string, context: number]

/**
 * The sketch is empty where nothing reads the section's count, and nothing else in it matters. `foundAs` is the name
 * under which a load last found the section, though not all that the ledger has of it.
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
}

export interface SavedState {
  readonly version: typeof STATE_VERSION
  readonly roster: string
  readonly effects?: string
  readonly turn: number
  readonly seed: number
  readonly random: number
  /** The story's own, and then what each earlier edit left unmatched. */
  readonly ledgers: readonly Ledger[]
}

export const sectionIn = (ref: Ref): string => ref.slice(0, ref.indexOf(':'))
