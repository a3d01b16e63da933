import type { Path } from '../../../assets/json-edit/tree.js'

/** What the timeline edits: the chosen level's intro, a cutscene, or a sequence that only another one names. */
export type Subject = { readonly kind: 'intro' } | { readonly kind: 'cutscene' | 'file'; readonly id: string }

export interface Selection {
  readonly paths: readonly Path[]
  /** The paths that they had when they were selected, once a change from elsewhere has moved them. */
  readonly pickedAs?: readonly Path[]
  /** Set when a whole binding is selected. */
  readonly binding?: string
}

/** Where the user was, for Undo to return to. */
export interface Mark {
  readonly subject: Subject
  readonly level: string | null
  readonly selection: Selection
  /** The file that was being typed in. */
  readonly textFile?: string
}
