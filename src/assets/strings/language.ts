import type { LanguageDefinition } from '../pack.js'

/** A value that a translation prints, or chooses its wording by. */
export interface Placeholder {
  readonly name: string
  /** Without one, the value prints as the story would print it. */
  readonly kind?: 'number' | 'select' | 'cardinal' | 'ordinal'
  /** Taken off a number before it is printed or classed. */
  readonly offset?: number
  /** By a selected value, a plural category or `=N`. It always has `other`. */
  readonly cases?: Readonly<Record<string, readonly Part[]>>
}

export type Part = string | Placeholder

export interface Translation {
  readonly text: string
  readonly speaker?: string
  /** The text parsed, where it is more than plain text. */
  readonly parts?: readonly Part[]
}

/** A language as a game holds it. It is plain JSON, and its paths are relative to the pack. */
export interface Language extends Omit<LanguageDefinition, 'subtitles' | 'meta'> {
  readonly subtitles?: Readonly<Record<string, Translation>>
}
