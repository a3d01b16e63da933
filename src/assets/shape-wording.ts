import type * as z from 'zod/mini'
import type { FaultAtPath } from './fault.js'
import { isRecord } from './fields.js'
import { didYouMean } from './nearest.js'

type Issue = z.core.$ZodIssue
type Path = FaultAtPath['path']

/** Marks an issue for which the schema has no message of its own. */
const UNWORDED = '\0'

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  object: 'an object',
  record: 'an object',
  array: 'a list',
  tuple: 'a list',
}

/** Only an error map sees the schema behind an issue, so an object's known keys travel in the message. */
export function markUnworded(issue: z.core.$ZodRawIssue): string {
  const shape = issue.code === 'unrecognized_keys' && (issue.inst as z.core.$ZodObject | undefined)?._zod.def.shape
  return UNWORDED + Object.keys(shape || {}).join(UNWORDED)
}

/** Words one of zod's issues, which `markUnworded` has been the error map for. */
export function wordIssue(issue: Issue, above: Path): FaultAtPath[] {
  const path = [...above, ...(issue.path as Path)]
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(UNWORDED).filter((key) => key && key !== '$schema')
    return issue.keys.map((key) => ({
      path: [...path, key],
      cause: unknownKey(key, known, issue.input ?? {}),
      inKey: true,
    }))
  }
  if (issue.code === 'invalid_key') {
    return issue.issues.flatMap((inner) => wordIssue(inner, path)).map((fault) => ({ ...fault, inKey: true }))
  }
  if (issue.code === 'invalid_union') {
    const [meant] = issue.errors.filter((branch) => !branch.some(isOfAnotherType)).sort((a, b) => a.length - b.length)
    // The union's own message can name every form, where a branch that is a list of words names only those.
    const ownIsBetter =
      !issue.message.startsWith(UNWORDED) && meant?.[0].code === 'invalid_value' && meant[0].path.length === 0
    if (meant && !ownIsBetter) return meant.flatMap((inner) => wordIssue(inner, path))
  }
  return [{ path, cause: issue.message.startsWith(UNWORDED) ? causeOf(issue, path) : issue.message }]
}

/** The message for a value that has none of a union's forms. `words` are those of its forms that are keywords. */
export function expectedForms(
  forms: string,
  words: readonly string[] = [],
): { error(issue: { input?: unknown }): string } {
  return {
    error({ input }) {
      if (input === undefined) return `is missing: expected ${forms}`
      return `expected ${forms}, found ${show(input)}${typeof input === 'string' ? didYouMean(input, words) : ''}`
    },
  }
}

function unknownKey(key: string, known: readonly string[], object: object): string {
  const unused = known.filter((name) => !Object.hasOwn(object, name))
  const hint = didYouMean(key, unused) || didYouMean(key, [...known, '$schema'])
  return `unknown key ${show(key)}${hint || (known.length > 0 ? `. The keys allowed here are ${known.join(', ')}` : '')}`
}

/** Whether a union's branch is not even the kind of value that the author wrote. */
function isOfAnotherType(issue: Issue): boolean {
  if (issue.path.length > 0) return false
  if (issue.code === 'invalid_value') return issue.values.every((value) => typeof value !== typeof issue.input)
  if (issue.code === 'invalid_union') return issue.errors.every((branch) => branch.some(isOfAnotherType))
  return issue.code === 'invalid_type' && issue.expected !== 'int'
}

function causeOf(issue: Issue, path: Path): string {
  if (issue.code === 'too_small') return bound(issue, issue.inclusive ? 'at least' : 'above', issue.minimum)
  if (issue.code === 'too_big') return bound(issue, issue.inclusive ? 'at most' : 'below', issue.maximum)
  const choices = choicesOf(issue)
  // A discriminated union reports the whole object as its input.
  const isTagged = issue.code === 'invalid_union' && issue.discriminator !== undefined && isRecord(issue.input)
  const found = isTagged ? (issue.input as Record<string, unknown>)[issue.discriminator as string] : issue.input
  const expected = [...new Set(expectationsOf(issue))]
  if (expected.length === 0) return `${show(found)} is not allowed here`
  const wanted = expected.length > 1 ? `${expected.slice(0, -1).join(', ')} or ${expected.at(-1)}` : expected[0]
  if (found === undefined) return `${show(path.at(-1))} is missing: expected ${wanted}`
  if (found === Infinity || found === -Infinity) return `expected ${wanted}, found a number too large to be finite`
  const hint =
    typeof found === 'string'
      ? didYouMean(
          found,
          choices.filter((choice) => typeof choice === 'string'),
        )
      : ''
  return `expected ${wanted}, found ${show(found)}${hint}`
}

function choicesOf(issue: Issue): readonly unknown[] {
  if (issue.code === 'invalid_value') return issue.values
  return 'options' in issue && Array.isArray(issue.options) ? issue.options : []
}

function expectationsOf(issue: Issue): string[] {
  if (issue.code === 'invalid_type') return [TYPE_NAMES[issue.expected] ?? 'a value']
  if (issue.code === 'invalid_union' && issue.errors.length > 0) return issue.errors.flat().flatMap(expectationsOf)
  return choicesOf(issue).map(show)
}

function bound({ input }: Issue, relation: string, limit: number | bigint): string {
  if (typeof input !== 'string' && !Array.isArray(input)) return `must be ${relation} ${limit}, found ${show(input)}`
  if (input.length === 0 && limit === 1) return 'must not be empty'
  const unit = typeof input === 'string' ? 'characters' : 'items'
  return `has ${input.length} ${unit}, and must have ${relation === 'below' || relation === 'at most' ? 'at most' : 'at least'} ${limit}`
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (isRecord(value)) return 'an object'
  if (typeof value !== 'string') return String(value)
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)
}
