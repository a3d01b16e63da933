import type { Fault } from '../../../assets/fault.js'

/** What the editor's page and its server say to each other. Paths are relative to the pack's folder. */

export interface PackInfo {
  /** The same for as long as the pack stays in the same place. Drafts are kept under it. */
  readonly id: string
  readonly folder: string
  readonly file: string
}

/** A file as it is on disk. Both fields are null when there is none. */
export interface DiskFile {
  readonly text: string | null
  /** A hash of the bytes. */
  readonly stamp: string | null
}

export interface SaveRequest {
  readonly text: string
  /** The stamp of the file that the edits began from. Any other on disk refuses the save. */
  readonly base: string | null
}

export type SaveResult = { readonly saved: boolean } & DiskFile

export interface CheckRequest {
  /** Checked beside the pack, which may not name them yet. */
  readonly files: readonly string[]
  /** Unsaved text, as pairs of path and text. */
  readonly drafts: readonly (readonly [string, string])[]
}

export interface Findings {
  readonly faults: readonly Fault[]
  readonly warnings: readonly Fault[]
}
