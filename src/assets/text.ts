import { ContentError } from './fault.js'

export const MAX_FILE_BYTES = 16 * 1024 * 1024
/** One file holds a whole game's translation, and most scripts take two or three bytes a letter. */
export const MAX_LANGUAGE_BYTES = 4 * MAX_FILE_BYTES

export const NOT_TEXT = 'this is a binary file, or text that is not UTF-8. CRADL reads text saved as UTF-8'

/** An error about a whole file. */
export function fileError(file: string, cause: string): ContentError {
  return new ContentError([{ file, place: '', cause }])
}

export function refuseOversize(bytes: number, file: string, most = MAX_FILE_BYTES): void {
  if (bytes > most) throw fileError(file, `the file is larger than the limit of ${most / 2 ** 20} MB`)
}

const UTF16_MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' }

/** Decodes UTF-8, or UTF-16 that has its BOM, and drops the BOM. The rest is refused, since a guess would garble it. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    const text = new TextDecoder(UTF16_MARKS[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes)
    // UTF-16 without a BOM passes for UTF-8, with a zero beside each letter.
    if (!text.includes('\0')) return text
  } catch {}
  throw fileError(file, NOT_TEXT)
}
