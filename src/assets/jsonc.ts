import { type JSONVisitor, type ParseError, printParseErrorCode, visit } from 'jsonc-parser'
import { explainSyntax } from './json-syntax.js'

const MAX_DEPTH = 64
/** Ten for each key of the largest sequence. It bounds the memory that parsing takes. */
export const MAX_VALUES = 2_500_000
const MOST_FAULTS = 100
const STOP = new Error('stop')

/** Where each value stands, by its number in the order written. As objects, a large file's would take a second. */
export interface Places {
  readonly offsets: Int32Array
  /** The same as its offset, for a value that has no key. */
  readonly keyOffsets: Int32Array
  /** The number of the first value after it that is not inside it. */
  readonly ends: Int32Array
}

export interface SyntaxFault {
  readonly offset: number
  readonly cause: string
}

export interface Jsonc {
  /** Undefined if the text holds no value. */
  readonly data: unknown
  readonly places: Places
  readonly faults: readonly SyntaxFault[]
}

/** Parses JSON with comments and trailing commas. It stops at the first limit that the text passes. */
export function parseJsonc(text: string): Jsonc {
  // Items wait here until their list or object closes: a list that grows by itself takes several times the memory.
  const values: unknown[] = []
  const keys: string[] = []
  const open: { start: number; index: number }[] = []
  const room = (): Int32Array => new Int32Array(Math.min(text.length, MAX_VALUES))
  const places: Places = { offsets: room(), keyOffsets: room(), ends: room() }
  let count = 0
  const faults: SyntaxFault[] = []
  let keyOffset: number | undefined

  function stop(offset: number, cause: string): never {
    faults.push({ offset, cause })
    throw STOP
  }

  function place(offset: number): void {
    if (count === MAX_VALUES) stop(offset, `the file holds more values than the limit of ${MAX_VALUES}`)
    places.offsets[count] = offset
    places.keyOffsets[count] = keyOffset ?? offset
    places.ends[count] = count + 1
    count++
    keyOffset = undefined
  }

  function begin(offset: number): void {
    if (open.length === MAX_DEPTH) stop(offset, `nested deeper than the limit of ${MAX_DEPTH} levels`)
    open.push({ start: values.length, index: count })
    place(offset)
  }

  function end(): unknown[] {
    const { start, index } = open.pop() as (typeof open)[number]
    places.ends[index] = count
    return values.splice(start)
  }

  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onArrayEnd: () => values.push(end()),
    onObjectEnd() {
      const items = end()
      values.push(objectOf(keys.splice(keys.length - items.length), items))
    },
    onLiteralValue(value, offset) {
      place(offset)
      values.push(value)
    },
    onObjectProperty(name, offset) {
      keys.push(name)
      keyOffset = offset
    },
    onError(error: ParseError['error'], offset, length) {
      faults.push({ offset, cause: `invalid JSON: ${explainSyntax({ error, offset, length }, text)}` })
      // The parser recovers well from a missing comma. After any other error, the rest are its echoes.
      if (printParseErrorCode(error) !== 'CommaExpected' || faults.length === MOST_FAULTS) throw STOP
    },
  }
  try {
    visit(text, visitor, { allowTrailingComma: true, allowEmptyContent: true })
  } catch (error) {
    if (error !== STOP) throw error
  }
  return { data: values[0], places, faults }
}

function objectOf(keys: readonly string[], items: readonly unknown[]): object {
  // Assigning to this key would set the prototype.
  if (keys.includes('__proto__')) return Object.fromEntries(keys.map((key, index) => [key, items[index]]))
  const object: Record<string, unknown> = {}
  for (let index = 0; index < keys.length; index++) object[keys[index]] = items[index]
  return object
}
