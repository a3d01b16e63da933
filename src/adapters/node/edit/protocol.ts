import type { Fault } from '../../../assets/fault.js'
import type { TranslatedLine } from '../../../assets/pack.js'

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
  /** Null moves the file to the trash folder. */
  readonly text: string | null
  /** The stamp of the file that the edits began from. Any other on disk refuses the save. */
  readonly base: string | null
}

export type SaveResult = { readonly saved: boolean } & DiskFile

export interface CheckRequest {
  /** Checked beside the pack, which may not name them yet. */
  readonly files: readonly string[]
  /** Unsaved text, as pairs of path and text. Null stands for a file that is to be deleted. */
  readonly drafts: readonly (readonly [string, string | null])[]
}

export interface Findings {
  readonly faults: readonly Fault[]
  readonly warnings: readonly Fault[]
}

/** Where deleted files go, inside the pack's folder. */
export const TRASH_FOLDER = '.cradl-trash'
/** The files that the editor opens, and saves, as text. */
export const TEXT_FILE = /\.(jsonc?|ink|vtt|srt)$/i

export const IMAGE_FILE = /\.(png|jpe?g|webp|gif|avif|svg)$/i
export const SOUND_FILE = /\.(mp3|wav|ogg|oga|opus|m4a|aac|flac|webm)$/i
export const VIDEO_FILE = /\.(mp4|m4v|webm)$/i

/** The most that is taken in at once. */
export const MAX_IMPORT_BYTES = 256 * 2 ** 20

export interface ImportReport {
  /** Where each file now is. One that is `linked` serves another of them, as a sheet's picture does. */
  readonly imported: { readonly path: string; readonly linked: boolean }[]
  readonly refused: { readonly name: string; readonly cause: string }[]
}

export const MAX_TRANSLATION_BYTES = 128 * 2 ** 20

/** What a translator's file would change in a language. Its faults are the rows that are refused. */
export interface StringsMerge extends Findings {
  readonly changes: readonly (readonly [table: string, key: string, line: TranslatedLine])[]
}
