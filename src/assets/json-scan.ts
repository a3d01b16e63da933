export const MAX_DEPTH = 64
/** Above what the largest legal sequence needs. It bounds the memory that parsing takes. */
export const MAX_VALUES = 2_500_000

export interface SyntaxFault {
  readonly offset: number
  readonly cause: string
}

export interface Scan {
  /** The text with its comments and trailing commas blanked out, so that `JSON.parse` reads it and no offset moves. */
  readonly json: string
  /** How many keys its objects spell. Parsed data has fewer if one is repeated. */
  readonly keys: number
  /** The limit that the text passes, if any. */
  readonly excess?: SyntaxFault
}

const [QUOTE, BACKSLASH, SLASH, COMMA, COLON, SPACE, NEWLINE] = Array.from('"\\/,: \n', (each) => each.charCodeAt(0))
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('[]{}', (each) => each.charCodeAt(0))
const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//y

/** The offset of a string's closing quote. One that is not closed ends with its line. */
export function endOfString(text: string, start: number): number {
  let at = start + 1
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE || code === NEWLINE) break
    if (code === BACKSLASH) at++
  }
  return at
}

/** One pass that makes nothing for each value, so that a file past a limit is refused before it is parsed. */
export function scanJson(text: string): Scan {
  const blanks: [start: number, end: number][] = []
  const closers: number[] = []
  const refuse = (offset: number, cause: string): Scan => ({ json: '', keys: 0, excess: { offset, cause } })
  let [keys, values, previous, lastComma] = [0, 0, 0, -1]
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code <= SPACE) continue
    if (code === SLASH) {
      COMMENT.lastIndex = at
      if (!COMMENT.test(text)) break
      blanks.push([at, COMMENT.lastIndex])
      at = COMMENT.lastIndex - 1
      continue
    }
    if (code === QUOTE) at = endOfString(text, at)
    else if (code === COLON) keys++
    else if (code === COMMA) {
      lastComma = previous === OPEN_LIST || previous === OPEN_OBJECT ? -1 : at
      values++
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      values++
      if (closers.push(code === OPEN_LIST ? CLOSE_LIST : CLOSE_OBJECT) > MAX_DEPTH)
        return refuse(at, `nested deeper than the limit of ${MAX_DEPTH} levels`)
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (code === closers[closers.length - 1]) closers.pop()
      if (previous === COMMA && lastComma >= 0) blanks.push([lastComma, lastComma + 1])
    }
    if (values > MAX_VALUES) return refuse(at, `the file holds more values than the limit of ${MAX_VALUES}`)
    previous = code
  }
  return { json: blankOut(text, blanks), keys }
}

function blankOut(text: string, blanks: [start: number, end: number][]): string {
  let [json, copied] = ['', 0]
  for (const [start, end] of blanks.sort(([a], [b]) => a - b)) {
    json += text.slice(copied, start) + ' '.repeat(end - start)
    copied = end
  }
  return json + text.slice(copied)
}

/** Where each item of the list, or each key of the object, that opens at `start` begins. `json` must be valid. */
export function itemsAt(json: string, start: number): number[] {
  const items: number[] = []
  let [depth, expected] = [0, true]
  for (let at = start + 1; depth >= 0; at++) {
    const code = json.charCodeAt(at)
    if (code <= SPACE) continue
    if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--
    else if (expected) items.push(at)
    expected = code === COMMA && depth === 0
    if (code === OPEN_LIST || code === OPEN_OBJECT) depth++
    else if (code === QUOTE) at = endOfString(json, at)
  }
  return items
}
