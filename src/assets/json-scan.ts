import { ownValue } from '../common/maps.js'

export const MAX_DEPTH = 64
/** Ten for each key of the largest sequence. It bounds the memory that parsing takes. */
export const MAX_VALUES = 2_500_000

export interface SyntaxFault {
  readonly offset: number
  readonly cause: string
}

/** Lists by their fields' names, each with any such lists inside its own items. */
export interface CountedLists {
  readonly [field: string]: CountedLists | true
}

/** A limit on the items of some lists together. They are counted before parsing, which would take the memory. */
export interface ItemLimit {
  readonly lists: CountedLists
  readonly most: number
  explain(count: number): string
}

export interface Scan {
  /** The text with its comments and trailing commas blanked out, so that `JSON.parse` reads it and no offset moves. */
  readonly json: string
  /** How many keys its objects spell. Parsed data has fewer if one is repeated. */
  readonly keys: number
  /** How many items the counted lists hold. */
  readonly items: number
  /** The limit that the text passes, if any. */
  readonly excess?: SyntaxFault
}

const NEWLINE = 0x0a
const SPACE = 0x20
const QUOTE = 0x22
const COMMA = 0x2c
const SLASH = 0x2f
const COLON = 0x3a
const OPEN_LIST = 0x5b
const BACKSLASH = 0x5c
const CLOSE_LIST = 0x5d
const OPEN_OBJECT = 0x7b
const CLOSE_OBJECT = 0x7d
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
export function scanJson(text: string, counted?: CountedLists): Scan {
  const blanks: [start: number, end: number][] = []
  const closers: number[] = []
  /** For each open list or object, what counts inside it. */
  const within: (CountedLists | true | undefined)[] = []
  const refuse = (offset: number, cause: string): Scan => ({ json: '', keys: 0, items: 0, excess: { offset, cause } })
  let [keys, values, items, previous, lastComma, lastString] = [0, 0, 0, 0, -1, 0]
  let inCountedList = false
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
    if (inCountedList && (previous === OPEN_LIST || previous === COMMA) && code !== CLOSE_LIST) items++
    if (code === QUOTE) {
      lastString = at
      at = endOfString(text, at)
    } else if (code === COLON) keys++
    else if (code === COMMA) {
      lastComma = previous === OPEN_LIST || previous === OPEN_OBJECT ? -1 : at
      values++
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      const outer = closers.length > 0 ? within[closers.length - 1] : counted
      const isField = previous === COLON
      if (code === OPEN_OBJECT) within[closers.length] = isField ? undefined : outer
      else within[closers.length] = typeof outer === 'object' && isField ? listAt(text, lastString, outer) : undefined
      inCountedList = code === OPEN_LIST && within[closers.length] !== undefined
      values++
      if (closers.push(code === OPEN_LIST ? CLOSE_LIST : CLOSE_OBJECT) > MAX_DEPTH)
        return refuse(at, `nested deeper than the limit of ${MAX_DEPTH} levels`)
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (code === closers[closers.length - 1]) closers.pop()
      if (previous === COMMA && lastComma >= 0) blanks.push([lastComma, lastComma + 1])
      inCountedList = closers.at(-1) === CLOSE_LIST && within[closers.length - 1] !== undefined
    }
    if (values > MAX_VALUES) return refuse(at, `the file holds more values than the limit of ${MAX_VALUES}`)
    previous = code
  }
  return { json: blankOut(text, blanks), keys, items }
}

/** What counts inside the list whose field's name is at `start`, if that list counts. */
function listAt(text: string, start: number, lists: CountedLists): CountedLists | true | undefined {
  const written = text.slice(start + 1, endOfString(text, start))
  const name = written.includes('\\')
    ? written.replace(/\\u(....)/g, (_escape, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    : written
  return ownValue(lists, name)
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
