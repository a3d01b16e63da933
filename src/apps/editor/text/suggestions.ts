import { findNodeAtLocation, getLocation, parse, parseTree } from 'jsonc-parser'
import * as z from 'zod/mini'
import { filePath } from '../../../assets/fields.js'
import type { Path } from '../../../assets/json-edit/tree.js'
import { languageSchema, packSchema } from '../../../assets/pack-schema.js'
import { rigSchema } from '../../../assets/rig/schema.js'
import { keysAt } from '../../../assets/select.js'
import { sequenceSchema } from '../../../assets/sequence/schema.js'
import { kindOf } from '../../../assets/validate/file-kind.js'
import { type DirectionNames, suggestInDirection } from './direction-suggestions.js'
import type { Suggestion } from './suggestion.js'

export interface Suggestions {
  readonly from: number
  readonly to: number
  readonly options: readonly Suggestion[]
  /** True where something has to be written, so that they are offered before its first letter. */
  readonly needed?: boolean
}

/** The part of JSON Schema that our schemas use. */
interface Schema {
  readonly type?: string
  readonly description?: string
  readonly const?: unknown
  readonly enum?: readonly unknown[]
  readonly anyOf?: readonly Schema[]
  readonly properties?: Readonly<Record<string, Schema>>
  readonly additionalProperties?: Schema | boolean
  readonly items?: Schema
  readonly allOf?: unknown
}

const toSchema = (schema: z.core.$ZodType): Schema => z.toJSONSchema(schema, { io: 'input' }) as Schema
const FORMATS = new Map<unknown, z.core.$ZodType>(
  Object.entries({ pack: packSchema, sequence: sequenceSchema, rig: rigSchema, language: languageSchema }),
)
const FILE_PATTERNS = JSON.stringify(toSchema(filePath).allOf)

const alternativesOf = (schema: Schema): Schema[] => schema.anyOf?.flatMap(alternativesOf) ?? [schema]

function schemasAt(root: Schema, path: Path): Schema[] {
  let schemas = [root]
  for (const step of path) {
    schemas = schemas.flatMap(({ items, properties = {}, additionalProperties }) => {
      const child =
        typeof step === 'number' ? items : Object.hasOwn(properties, step) ? properties[step] : additionalProperties
      return typeof child === 'object' ? alternativesOf(child) : []
    })
  }
  return schemas
}

/** What may be written at an offset of a pack, a sequence or a rig. `files` are spelt as this file would name them. */
export function suggestInJson(text: string, offset: number, files: readonly string[]): Suggestions | undefined {
  const { path, isAtPropertyKey, previousNode: node } = getLocation(text, offset)
  const quoted = node && text[node.offset] === '"' && offset <= node.offset + node.length
  const from = quoted
    ? node.offset
    : offset - (/\w*$/.exec(text.slice(Math.max(0, offset - 40), offset))?.[0].length ?? 0)
  // A string that is not closed yet runs to the end of its line, which is not to be replaced.
  const to = quoted && text[node.offset + node.length - 1] === '"' ? node.offset + node.length : offset
  // What is being typed would swallow the key after it.
  const rest = text.slice(0, from) + text.slice(to)
  const format = FORMATS.get(kindOf(parse(rest)) ?? kindOf(parse(text)))
  if (!format) return undefined
  const ownerPath = isAtPropertyKey ? path.slice(0, -1) : path
  const schemas = schemasAt(toSchema(format), ownerPath)
  if (!isAtPropertyKey) {
    const options = schemas.flatMap((schema): Suggestion[] => {
      const isFile = JSON.stringify(schema.allOf) === FILE_PATTERNS
      const values = isFile
        ? files
        : (schema.enum ??
          (schema.const !== undefined ? [schema.const] : schema.type === 'boolean' ? [true, false] : []))
      return values.map((value) => ({ label: JSON.stringify(value), type: isFile ? 'text' : 'enum' }))
    })
    return { from, to, options }
  }
  const tree = parseTree(/^\s*:/.test(text.slice(to)) ? text : rest)
  const siblings = (tree && findNodeAtLocation(tree, ownerPath)?.children) || []
  const present = siblings
    .filter((property) => property.offset !== from || to === from)
    .map(({ children }) => children?.[0].value)
  const colon = /^\s*:/.test(text.slice(to, to + 20)) ? '' : ': '
  const options = schemas
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(([key]) => !present.includes(key))
    .map(
      ([key, { description }]): Suggestion => ({
        label: `"${key}"`,
        apply: `"${key}"${colon}`,
        info: description,
        type: 'property',
      }),
    )
  return { from, to, options }
}

export interface StoryNames extends DirectionNames {
  readonly knots: readonly string[]
}

const TAGS = {
  speaker: 'Who says the line.',
  mood: 'A reaction of the speaker’s portrait.',
  cue: 'An event for the game.',
  play: 'Starts a background cutscene.',
  id: 'Names the line for translations and voices.',
}

/** What may be written at an offset of an ink story: a knot, a direction, a tag, or the name that a tag takes. */
export function suggestInInk(text: string, offset: number, names: StoryNames): Suggestions | undefined {
  const line = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset)
  const plain = (labels: readonly string[]): Suggestion[] => labels.map((label) => ({ label, type: 'text' }))
  const tags = Object.entries(TAGS).map(
    ([label, info]): Suggestion => ({ label, apply: `${label}: `, info, type: 'property' }),
  )
  const contexts: [RegExp, Suggestion[]][] = [
    [/->\s*(\S*)$/, plain([...names.knots, 'END', 'DONE'])],
    [/#\s*speaker:\s*([^#]*)$/, plain(keysAt(names.pack, 'speakers.*'))],
    [/#\s*play:\s*([^#]*)$/, plain(keysAt(names.pack, 'cutscenes.*'))],
    [/#\s*(\w*)$/, tags],
  ]
  for (const [pattern, options] of contexts) {
    const typed = pattern.exec(line)?.[1]
    if (typed !== undefined) return { from: offset - typed.length, to: offset, options }
  }
  const direction = suggestInDirection(line, text, names)
  return (
    direction && {
      from: offset - direction.typed.length,
      to: offset,
      options: direction.options,
      needed: direction.needed,
    }
  )
}
