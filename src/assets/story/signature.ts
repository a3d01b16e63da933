import { ownValue } from '../../common/maps.js'
import { EASE_NAMES } from '../../sequence/ease.js'
import type { DirectionCall } from './port.js'

/** A binding, or a point. */
export type PlaceName = string | { readonly x: number; readonly y: number; readonly z?: number }

/** What a direction takes. The runtime, `validate`, completion and the reference all read this. */
export interface Signature {
  /** Each way to write its arguments, such as `ACTOR to PLACE`. A word in capitals is a kind, and any other is literal. */
  readonly forms: readonly string[]
  /** The kind of each `key=value`. Under `*`, that of any other key. */
  readonly options?: Readonly<Record<string, Kind>>
  /** Words that may follow the arguments. */
  readonly flags?: readonly string[]
  readonly does: string
}

/** By the kind or the literal word in lower case, by the option's key, and by the flag. The keys of `*` are under `others`. */
export type Arguments = Record<string, unknown>

const asNumber = (text: string): number => (text.trim() === '' ? Number.NaN : Number(text))
const asName = (text: string): string | undefined => text.normalize() || undefined

function asPlace(text: string): PlaceName | undefined {
  if (!text.includes(',')) return asName(text)
  const [x, y, z, ...more] = text.split(',').map(asNumber)
  if (more.length > 0 || !Number.isFinite(x + y + (z ?? 0))) return undefined
  return z === undefined ? { x, y } : { x, y, z }
}

function asRoute(text: string): 'grid' | PlaceName[] | undefined {
  const places = text
    .trim()
    .split(/[\s;]+/)
    .map(asPlace)
  return text.toLowerCase() === 'grid' ? 'grid' : places.includes(undefined) ? undefined : (places as PlaceName[])
}

const numberWhere = (holds: (value: number) => boolean) => (text: string) => {
  const value = asNumber(text)
  return Number.isFinite(value) && holds(value) ? value : undefined
}

/** How each kind is read, and what it must be. */
const KINDS = {
  ACTOR: [asName, 'a name'],
  NAME: [asName, 'a name'],
  PROPERTY: [asName, 'a name'],
  SIGNAL: [asName, 'a name'],
  ID: [asName, 'a name'],
  LEVEL: [asName, 'a name'],
  FILE: [(text) => text || undefined, 'a file'],
  PLACE: [asPlace, 'a name, or x,y or x,y,z with no space'],
  ROUTE: [asRoute, 'grid, or places with ; between them'],
  VALUE: [numberWhere(() => true), 'a number'],
  SECONDS: [numberWhere((value) => value >= 0), 'a number of seconds'],
  DISTANCE: [numberWhere((value) => value >= 0), 'a number from 0 up'],
  AMOUNT: [numberWhere((value) => value > 0), 'a number above 0'],
  EASE: [(text) => EASE_NAMES.find((name) => name === text.toLowerCase()), `one of ${EASE_NAMES.join(', ')}`],
} satisfies Record<string, [(text: string) => unknown, string]>

export type Kind = keyof typeof KINDS

function read(kind: Kind, text: string): unknown {
  const [reader, expected] = KINDS[kind]
  const value = reader(text)
  if (value === undefined) throw new Error(`"${text}" must be ${expected}`)
  return value
}

export function usageOf(name: string, { forms }: Signature): string {
  return forms.map((form) => `${name} ${form}`.trim()).join(', or ')
}

/** Throws with the cause, unless the call fits the signature. */
export function readArguments({ name, args, named }: DirectionCall, signature: Signature): Arguments {
  const { forms, options = {}, flags = [] } = signature
  const found: Arguments = {}
  const words = [...args]
  const fewest = Math.min(...forms.map((form) => form.split(' ').length))
  while (words.length > fewest && flags.includes(words[words.length - 1].toLowerCase()))
    found[String(words.pop()).toLowerCase()] = true
  const fits = (parts: string[]): boolean =>
    parts.length === words.length && parts.every((part, index) => part in KINDS || part === words[index].toLowerCase())
  const parts = forms.map((form) => form.split(' ').filter(Boolean)).find(fits)
  if (!parts) throw new Error(`expected ${usageOf(name, signature)}`)
  for (const [index, part] of parts.entries())
    found[part.toLowerCase()] = part in KINDS ? read(part as Kind, words[index]) : true
  const others: Arguments = {}
  for (const [key, text] of Object.entries(named)) {
    const kind = ownValue(options, key.toLowerCase())
    if (kind) found[key.toLowerCase()] = read(kind, text)
    else if (options['*']) others[key.normalize()] = read(options['*'], text)
    else
      throw new Error(
        `it takes no "${key}=", but ${
          Object.keys(options)
            .map((own) => `${own}=`)
            .join(', ') || 'no option at all'
        }`,
      )
  }
  return options['*'] ? { ...found, others } : found
}
