import * as z from 'zod/mini'
import { ensure } from '../common/maps.js'
import { isRecord } from './fields.js'

// zod takes ten times as long over a key as JSON.parse does, and its compiled form needs eval, which a strict
// Content-Security-Policy refuses. A test made here from a schema passes only what that schema would pass, so zod need
// see only the rest, for which it has the words.

type Schema = z.core.$ZodType
type Test = (value: unknown) => boolean

const tests = new WeakMap<Schema, Test>()

const defOf = (schema: Schema): z.core.$ZodTypes['_zod']['def'] => (schema as z.core.$ZodTypes)._zod.def

/** What a schema's checks ask. A length is bounded by `min` too. */
interface Rules {
  min: number
  max: number
  readonly patterns: RegExp[]
  /** False when a check asks something else. */
  complete: boolean
}

function rulesOf(schema: Schema): Rules {
  const rules: Rules = {
    min: -Number.MAX_VALUE,
    max: Number.MAX_VALUE,
    patterns: [],
    complete: !('check' in defOf(schema)),
  }
  for (const check of defOf(schema).checks ?? []) {
    const def = (check as z.core.$ZodChecks | z.core.$ZodCheckRegex)._zod.def
    if (def.check === 'min_length') rules.min = Math.max(rules.min, def.minimum)
    else if (def.check === 'greater_than') rules.min = Math.max(rules.min, inside(def, 1))
    else if (def.check === 'less_than') rules.max = Math.min(rules.max, inside(def, -1))
    else if (def.check === 'string_format' && def.format === 'regex' && def.pattern) rules.patterns.push(def.pattern)
    else if ((def.check as string) !== 'describe') rules.complete = false
  }
  return rules
}

/** A bound, or for an exclusive one, a number just within it. */
function inside({ value, inclusive }: { value: unknown; inclusive: boolean }, way: number): number {
  const bound = Number(value)
  return inclusive ? bound : bound + way * Math.max(Number.MIN_VALUE, Math.abs(bound) * Number.EPSILON)
}

/** True only for what the schema passes. It is false for everything where it does not know the kind of schema. */
export function quickTestOf(schema: Schema): Test {
  return ensure(tests, schema, makeTest)
}

function makeTest(schema: Schema): Test {
  const def = defOf(schema)
  const { min, max, patterns, complete } = rulesOf(schema)
  // Not for what holds a record, whose "__proto__" entry zod would pass unseen.
  if (!complete) return (value) => typeof value !== 'object' && z.validate(schema, value)
  switch (def.type) {
    case 'unknown':
      return () => true
    case 'boolean':
      return (value) => typeof value === 'boolean'
    case 'number':
      return (value) => typeof value === 'number' && value >= min && value <= max
    case 'string':
      return (value) => typeof value === 'string' && value.length >= min && matchesAll(value, patterns)
    case 'enum':
    case 'literal':
      return (value) => schema._zod.values?.has(value as z.core.util.Primitive) === true
    case 'optional':
    case 'nullable': {
      const [empty, inner] = [def.type === 'optional' ? undefined : null, quickTestOf(def.innerType)]
      return (value) => value === empty || inner(value)
    }
    case 'union':
      return 'inclusive' in def ? () => false : anyOf(def.options.map(quickTestOf))
    case 'array': {
      const item = quickTestOf(def.element)
      return (value) => Array.isArray(value) && value.length >= min && value.every(item)
    }
    case 'tuple':
      return tupleOf(def.items.map(quickTestOf))
    case 'record': {
      const [key, item] = [quickTestOf(def.keyType), quickTestOf(def.valueType)]
      const isOpen = defOf(def.keyType).type === 'string'
      return (value) => isOpen && isRecord(value) && Object.keys(value).every((name) => key(name) && item(value[name]))
    }
    case 'object':
      return objectOf(def)
    default:
      return () => false
  }
}

function matchesAll(text: string, patterns: readonly RegExp[]): boolean {
  for (let index = 0; index < patterns.length; index++) if (!patterns[index].test(text)) return false
  return true
}

function anyOf(options: readonly Test[]): Test {
  return options.reduceRight((rest, first) => (value) => first(value) || rest(value))
}

function tupleOf(items: readonly Test[]): Test {
  return (value) => {
    if (!Array.isArray(value) || value.length !== items.length) return false
    for (let index = 0; index < items.length; index++) if (!items[index](value[index])) return false
    return true
  }
}

function objectOf({ shape, catchall }: z.core.$ZodObjectDef): Test {
  const other = { test: quickTestOf(catchall ?? z.unknown()), needed: 0 }
  const fields = new Map<string, typeof other>()
  let needed = 0
  for (const [name, schema] of Object.entries(shape)) {
    const field = { test: quickTestOf(schema), needed: Number(defOf(schema).type !== 'optional') }
    fields.set(name, field)
    needed += field.needed
  }
  return (value) => {
    if (!isRecord(value)) return false
    let found = 0
    for (const name in value) {
      const field = fields.get(name) ?? other
      if (!field.test(value[name])) return false
      found += field.needed
    }
    return found === needed
  }
}

/** The data without the bulk of its lists where they are sound. The schema finds the same faults in both. */
export function withoutSoundItems(value: unknown, schema: Schema): unknown {
  if (typeof value !== 'object') return value
  const def = defOf(schema)
  const { min, complete } = rulesOf(schema)
  if (!complete) return value
  if (def.type === 'optional') return withoutSoundItems(value, def.innerType)
  if (def.type === 'union') {
    const option = quickTestOf(schema)(value) && def.options.find((each) => quickTestOf(each)(value))
    return option ? withoutSoundItems(value, option) : value
  }
  if (def.type === 'array' && Array.isArray(value)) {
    const items = quickTestOf(schema)(value) ? value.slice(0, Math.max(min, 0)) : value
    return items.map((item) => withoutSoundItems(item, def.element))
  }
  if (!isRecord(value) || (def.type !== 'object' && def.type !== 'record')) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => {
      const inner = def.type === 'record' ? def.valueType : Object.hasOwn(def.shape, name) && def.shape[name]
      return [name, inner ? withoutSoundItems(item, inner) : item]
    }),
  )
}
