import { ContentError } from './fault.js'

export const MAX_FILE_BYTES = 16 * 1024 * 1024

export const NOT_TEXT = 'this is a binary file, or text that is not UTF-8. CRADL reads text saved as UTF-8'

/** An error about a whole file. */
export function fileError(file: string, cause: string): ContentError {
  return new ContentError([{ file, place: '', cause }])
}

export function refuseOversize(bytes: number, file: string): void {
  if (bytes > MAX_FILE_BYTES)
    throw fileError(file, `the file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`)
}

/** Decodes UTF-8 and drops a BOM. Any other encoding is refused, since guessing would garble accents. */
export function decodeText(bytes: Uint8Array | ArrayBuffer, file: string): string {
  refuseOversize(bytes.byteLength, file)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw fileError(file, NOT_TEXT)
  }
}
