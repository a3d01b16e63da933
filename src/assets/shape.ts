import * as z from 'zod/mini'
import { isRecord } from './fields.js'
import { flawsOf, type KeyFlaw, markUnworded } from './shape-wording.js'

const SAMPLED_ITEMS = 20

const PROTO = '__proto__'
const PROTO_ALIAS = '__proto__-as-an-id'

/** Checks data against a schema, and words every issue for an author. `value` is set when there is no flaw. */
export function checkShape<Value>(data: unknown, schema: z.core.$ZodType<Value>): { value?: Value; flaws: KeyFlaw[] } {
  try {
    return parse(data, schema)
  } catch (error) {
    // zod spreads its issues into a call, which overflows the stack at about 100,000 of them.
    if (!(error instanceof RangeError)) throw error
    const note = { path: [], cause: 'there are too many faults to list. Those in the first items of each list follow' }
    return { flaws: [note, ...parse(firstItems(data), schema).flaws] }
  }
}

function firstItems(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, SAMPLED_ITEMS).map(firstItems)
  if (!isRecord(value)) return value
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, SAMPLED_ITEMS)
      .map(([key, item]) => [key, firstItems(item)]),
  )
}

function parse<Value>(data: unknown, schema: z.core.$ZodType<Value>): { value?: Value; flaws: KeyFlaw[] } {
  // zod neither checks nor keeps a record's "__proto__" entry, so it passes through under another name.
  const aliased = JSON.stringify(data)?.includes(`"${PROTO}":`)
  const result = z.safeParse(schema, aliased ? renameKey(data, PROTO, PROTO_ALIAS) : data, {
    error: markUnworded,
    reportInput: true,
    // zod's compiled fast path needs eval, which a strict Content-Security-Policy refuses.
    jitless: true,
  })
  if (result.success)
    return { value: aliased ? (renameKey(result.data, PROTO_ALIAS, PROTO) as Value) : result.data, flaws: [] }
  const flaws = result.error.issues.flatMap((issue) => flawsOf(issue, []))
  return {
    flaws: flaws.map((flaw) => ({
      ...flaw,
      path: flaw.path.map((step) => (step === PROTO_ALIAS ? PROTO : step)),
      cause: flaw.cause.replaceAll(PROTO_ALIAS, PROTO),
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
