import { existsSync, readFileSync } from 'node:fs'
import { writeFileSync } from 'atomically'

const ENCODERS: Readonly<Record<string, (text: string) => Buffer>> = {
  efbb: (text) => Buffer.from(text),
  fffe: (text) => Buffer.from(text, 'utf16le'),
  feff: (text) => Buffer.from(text, 'utf16le').swap16(),
}

/** Replaces a user's file at a stroke, with the BOM and the encoding that it had. */
export function writeBack(file: string, text: string): void {
  const encode = existsSync(file) && ENCODERS[readFileSync(file).toString('hex', 0, 2)]
  writeFileSync(file, encode ? encode(`\uFEFF${text}`) : text)
}
