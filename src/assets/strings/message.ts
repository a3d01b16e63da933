import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser'
import type { Part, Placeholder } from './language.js'

/** ICU's marks where they are only text: an apostrophe, what follows a backslash, and the `#` of a colour. */
const LITERAL = /'|\\[{}#]|(?<=<\w+=)#/g
const MARKS = "'{}#"
/** The parser sees each as a noncharacter, from this one on. */
const FIRST_STAND_IN = 0xfde0
const STAND_IN = /[\ufde0-\ufde3]/g

const hide = (literal: string): string => String.fromCharCode(FIRST_STAND_IN + MARKS.indexOf(literal.slice(-1)))
const reveal = (standIn: string): string => MARKS[standIn.charCodeAt(0) - FIRST_STAND_IN]

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/MISSING_OTHER/, 'a plural or a select needs the case "other"'],
  [/CLOSING_BRACE/, 'a "{" is never closed. Write \\{ for the mark itself'],
  [/DUPLICATE/, 'a plural or a select has the same case twice'],
  [/SELECTOR|OPTIONS|OFFSET/, 'write the cases as in {count, plural, one {# key} other {# keys}}'],
  [
    /TYPE|STYLE|SKELETON|FORMAT/,
    'after a name and a comma comes "plural", "select", "selectordinal" or "number" alone',
  ],
  [/^/, "braces hold a variable's name, as in {name}. Write \\{ for the mark itself"],
]

export type Message =
  | { readonly parts: readonly Part[]; readonly cause?: undefined }
  | { readonly parts?: undefined; readonly cause: string }

/** Reads a translation as an ICU message, or says why it is none. */
export function parseMessage(text: string): Message {
  if (!/[{\\]/.test(text)) return { parts: [text] }
  try {
    return { parts: partsOf(parse(text.replace(LITERAL, hide), { ignoreTag: true, shouldParseSkeletons: false })) }
  } catch (error) {
    return { cause: (CAUSES.find(([pattern]) => pattern.test((error as Error).message)) as readonly string[])[1] }
  }
}

/** Spells plain text so that it reads as itself. */
export function escapeMessage(text: string): string {
  return text.replace(/[{}]/g, '\\$&')
}

/** Every placeholder, those within cases too. */
export function placeholdersIn(parts: readonly Part[]): Placeholder[] {
  return parts.flatMap((part) =>
    typeof part === 'string' ? [] : [part, ...Object.values(part.cases ?? {}).flatMap(placeholdersIn)],
  )
}

/** `counted` is what a `#` prints. */
function partsOf(elements: readonly MessageFormatElement[], counted?: Placeholder): Part[] {
  return elements.flatMap((element): Part | Part[] => {
    if (element.type === TYPE.pound) return counted ?? '#'
    if (element.type === TYPE.literal) {
      // The parser takes a "#" for text in a select, even one within a plural.
      const runs = counted ? element.value.split('#') : [element.value]
      return runs.flatMap((run, index) => [...(counted && index > 0 ? [counted] : []), run.replace(STAND_IN, reveal)])
    }
    const name = element.value.normalize()
    if (element.type === TYPE.argument) return { name }
    if (element.type === TYPE.number && !element.style) return { name, kind: 'number' }
    if (element.type !== TYPE.select && element.type !== TYPE.plural) throw new SyntaxError('UNSUPPORTED_FORMAT')
    const offset = element.type === TYPE.plural && element.offset ? { offset: element.offset } : {}
    const inner: Placeholder | undefined = element.type === TYPE.plural ? { name, kind: 'number', ...offset } : counted
    const cases = Object.entries(element.options).map(([key, { value }]) => [key, partsOf(value, inner)])
    const kind = element.type === TYPE.plural ? (element.pluralType ?? 'cardinal') : 'select'
    return { name, kind, ...offset, cases: Object.fromEntries(cases) }
  })
}
