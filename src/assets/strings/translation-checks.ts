import { type MarkupOptions, parseMarkup } from '../../common/markup.js'
import { didYouMean } from '../nearest.js'
import type { TranslatedLine } from '../pack.js'
import { type Entry, slotOf } from './catalogue.js'
import { fingerprint } from './fingerprint.js'
import type { Part, Placeholder } from './language.js'
import { parseMessage, placeholdersIn } from './message.js'

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other']
const MOST_WORDINGS = 64
/** Stands for a printed value, which may fill in a tag's. */
const PRINTED = '\uFFFC'

/** What `from` holds. Spreadsheets change line ends and blanks, so those do not count. */
export function sourcePrint(source: string): string {
  return fingerprint(source.normalize().replace(/\s+/g, ' ').trim())
}

/** A translation without `from` was written by hand, and is taken to be up to date. */
export function isStale({ from }: TranslatedLine, { source }: Entry): boolean {
  return from !== undefined && from !== sourcePrint(source)
}

/** What would show wrongly in a translation: its syntax, its variables and its markup. */
export function translationProblems(text: string, entry: Entry, styles: MarkupOptions['styles']): string[] {
  if (slotOf(entry)[0] !== 'subtitles' || !/[{<]/.test(text + entry.source)) return []
  const { parts, cause } = parseMessage(text)
  if (!parts) return [cause]
  const source = parseMessage(entry.source).parts ?? []
  const [used, own] = [placeholdersIn(parts), placeholdersIn(source).map(({ name }) => name)]
  const known = [...own, ...entry.variables]
  const inSource = markupFaults(source, styles)
  return [
    ...new Set([
      ...used
        .filter(({ name }) => !known.includes(name))
        .map(({ name }) => `there is no variable {${name}}${didYouMean(name, known)}`),
      ...own.filter((name) => !used.some((each) => each.name === name)).map((name) => `it has lost {${name}}`),
      ...used.flatMap(unknownCategories),
      ...markupFaults(parts, styles)
        .filter((fault) => !inSource.includes(fault))
        .map((fault) => `its markup is broken: ${fault}`),
    ]),
  ]
}

function unknownCategories({ kind, cases = {} }: Placeholder): string[] {
  return Object.keys(kind === 'select' ? {} : cases)
    .filter((key) => !key.startsWith('=') && !CATEGORIES.includes(key))
    .map((key) => `a plural has no case "${key}". Its cases are ${CATEGORIES.join(', ')}, and =1 for one number`)
}

function markupFaults(parts: readonly Part[], styles: MarkupOptions['styles']): string[] {
  const filled = (wording: string): string =>
    wording.replace(/<color=[^<>]*\uFFFC[^<>]*>/gi, '<color=red>').replaceAll(PRINTED, '1')
  return wordingsOf(parts).flatMap((wording) => parseMarkup(filled(wording), { styles }).faults)
}

function wordingsOf(parts: readonly Part[]): string[] {
  return parts.reduce<string[]>(
    (starts, part) => {
      const ends =
        typeof part === 'string' ? [part] : part.cases ? Object.values(part.cases).flatMap(wordingsOf) : [PRINTED]
      return starts.flatMap((start) => ends.map((end) => start + end)).slice(0, MOST_WORDINGS)
    },
    [''],
  )
}
