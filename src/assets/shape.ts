import * as z from 'zod/mini'
import type { FaultAtPath } from './fault.js'
import { isRecord } from './fields.js'
import { markUnworded, wordIssue } from './shape-wording.js'

const SAMPLED_ITEMS = 20
/** A list is tried this far first. If that many faults show, the rest would take seconds and tell no more. */
const TRIED_ITEMS = 5000

const PROTO = '__proto__'
const PROTO_ALIAS = '__proto__-as-an-id'

/** Checks data against a schema, and words every issue for an author. `value` is set when there is no fault. */
export function checkShape<Value>(
  data: unknown,
  schema: z.core.$ZodType<Value>,
): { value?: Value; faults: FaultAtPath[] } {
  const { longest, hasProto } = measure(data, { longest: 0, hasProto: false })
  const tooMany = (): { faults: FaultAtPath[] } => {
    const note = { path: [], cause: 'there are too many faults to list. Those in the first items of each list follow' }
    return { faults: [note, ...parse(firstItems(data, SAMPLED_ITEMS), schema, hasProto).faults] }
  }
  try {
    if (
      longest > TRIED_ITEMS * 4 &&
      parse(firstItems(data, TRIED_ITEMS), schema, hasProto).faults.length >= TRIED_ITEMS
    )
      return tooMany()
    return parse(data, schema, hasProto)
  } catch (error) {
    // zod spreads its issues into a call, which overflows the stack at about 100,000 of them.
    if (!(error instanceof RangeError)) throw error
    return tooMany()
  }
}

interface Measures {
  /** The length of the longest list. */
  longest: number
  hasProto: boolean
}

function measure(value: unknown, into: Measures): Measures {
  if (Array.isArray(value)) {
    into.longest = Math.max(into.longest, value.length)
    for (let index = 0; index < value.length; index++) measure(value[index], into)
  } else if (isRecord(value)) {
    for (const key in value) {
      into.hasProto ||= key === PROTO
      measure(value[key], into)
    }
  }
  return into
}

function firstItems(value: unknown, count: number): unknown {
  if (Array.isArray(value)) return value.slice(0, count).map((item) => firstItems(item, count))
  if (!isRecord(value)) return value
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, count)
      .map(([key, item]) => [key, firstItems(item, count)]),
  )
}

function parse<Value>(
  data: unknown,
  schema: z.core.$ZodType<Value>,
  aliased: boolean,
): { value?: Value; faults: FaultAtPath[] } {
  // zod neither checks nor keeps a record's "__proto__" entry, so it passes through under another name.
  const result = z.safeParse(schema, aliased ? renameKey(data, PROTO, PROTO_ALIAS) : data, {
    error: markUnworded,
    reportInput: true,
    // zod's compiled fast path needs eval, which a strict Content-Security-Policy refuses.
    jitless: true,
  })
  if (result.success)
    return { value: aliased ? (renameKey(result.data, PROTO_ALIAS, PROTO) as Value) : result.data, faults: [] }
  const faults = result.error.issues.flatMap((issue) => wordIssue(issue, []))
  return {
    faults: faults.map((fault) => ({
      ...fault,
      path: fault.path.map((step) => (step === PROTO_ALIAS ? PROTO : step)),
      cause: fault.cause.replaceAll(PROTO_ALIAS, PROTO),
    })),
  }
}

function renameKey(value: unknown, from: string, to: string): unknown {
  if (Array.isArray(value)) return value.map((item) => renameKey(item, from, to))
  if (!isRecord(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key === from ? to : key, renameKey(item, from, to)]),
  )
}
