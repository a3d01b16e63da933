import { createScanner } from 'jsonc-parser'
import type { JSX } from 'preact'

/** A token's class, by how it starts. */
function classOf(text: string, start: number, end: number): string | undefined {
  const first = text[start]
  if (first === '"') return /^\s*:/.test(text.slice(end, end + 8)) ? 'property' : 'string'
  if (first === '/') return 'comment'
  return /[-\d]/.test(first) ? 'number' : /[a-z]/.test(first) ? 'word' : undefined
}

/** The characters of a JSON text from `from` to `to`, in colour. It scans from the top, since comments span lines. */
export function highlight(text: string, from: number, to: number): (JSX.Element | string)[] {
  const scanner = createScanner(text)
  const pieces: (JSX.Element | string)[] = []
  while (scanner.getPosition() < Math.min(to, text.length)) {
    scanner.scan()
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()]
    if (end <= from) continue
    const [piece, name] = [text.slice(Math.max(from, start), Math.min(to, end)), classOf(text, start, end)]
    pieces.push(name ? <span class={name}>{piece}</span> : piece)
  }
  return pieces
}
