import type { Entry } from '../../../assets/strings/catalogue.js'
import type { ReturnedRow, Row } from '../../../assets/strings/rows.js'

export interface Heading {
  /** The pack's file. */
  readonly pack: string
  readonly from: string
  readonly language: string
}

/** A kind of file that translators work in. */
export interface Format {
  write(rows: readonly Row[], heading: Heading): string
  /** `language` is the one that the file says it is in. Throws a `ContentError`. */
  read(text: string, file: string): { readonly rows: readonly ReturnedRow[]; readonly language?: string }
}

export function placeOf({ position }: Entry): string {
  return [position?.file, position?.line].filter(Boolean).join(':')
}

/** An entry's context, for the formats that have no columns. */
export function notesOf({ kind, speaker, scene, before, comment }: Entry): string[] {
  return Object.entries({ Kind: kind, Speaker: speaker, Scene: scene, Before: before, Comment: comment })
    .filter(([, value]) => value !== '')
    .map(([label, value]) => `${label}: ${value.replace(/\s+/g, ' ')}`)
}
