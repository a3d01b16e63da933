import { ownValue } from '../../common/maps.js'
import type { MarkupOptions } from '../../common/markup.js'
import type { Fault } from '../fault.js'
import { didYouMean, unlessMany } from '../nearest.js'
import type { LanguageDefinition, TranslatedLine } from '../pack.js'
import { type Entry, slotOf } from './catalogue.js'
import { isStale, sourcePrint, translationProblems } from './translation-checks.js'

export type Status = 'new' | 'stale' | 'done'

/** What a translator is sent. */
export interface Row extends Entry {
  readonly translation: string
  readonly status: Status
}

/** What a translator sends back. */
export interface ReturnedRow {
  readonly id: string
  readonly translation: string
  /** The text that the translator saw, if the file still has it. */
  readonly source?: string
  readonly stale: boolean
  /** Places a fault at this row. */
  fault(cause: string): Fault
}

export interface Merge {
  readonly changes: readonly (readonly [Entry, TranslatedLine])[]
  /** The rows that were refused. */
  readonly faults: readonly Fault[]
  readonly warnings: readonly Fault[]
}

/** The `from` of a translation that arrives already marked as stale. No text has this fingerprint. */
const UNCHECKED = 'unchecked'
/** What a spreadsheet leaves of a cell such as `-Hola`, which it takes for a formula. */
const SPREADSHEET_ERROR = /^(#(NAME|REF|VALUE|ERROR|NOM|¿NOMBRE|NOME)[?!]|Err:\d{3})$/

export function storedIn(language: LanguageDefinition, entry: Entry): TranslatedLine | undefined {
  const [table, key] = slotOf(entry)
  const stored = ownValue<string | TranslatedLine>(language[table] ?? {}, key)
  return typeof stored === 'string' ? { text: stored } : stored
}

export function tidied(translation: string): string {
  return translation.replace(/\r\n?/g, '\n').trim()
}

export function rowsOf(entries: Iterable<Entry>, language: LanguageDefinition): Row[] {
  return Array.from(entries, (entry) => {
    const stored = storedIn(language, entry)
    const status = !stored ? 'new' : isStale(stored, entry) ? 'stale' : 'done'
    return { ...entry, translation: stored?.text ?? '', status }
  })
}

/** What the rows change in a language. An empty or a faulty row changes nothing. */
export function mergeRows(
  rows: readonly ReturnedRow[],
  entries: ReadonlyMap<string, Entry>,
  language: LanguageDefinition,
  styles: MarkupOptions['styles'],
): Merge {
  const [changes, faults, warnings] = [[] as [Entry, TranslatedLine][], [] as Fault[], [] as Fault[]]
  const given = new Map<string, string>()

  function take(row: ReturnedRow, text: string): string[] {
    const entry = entries.get(row.id)
    if (!entry)
      return [`the pack has no text with the id ${JSON.stringify(row.id)}${didYouMean(row.id, unlessMany(entries))}`]
    if (given.has(row.id)) return given.get(row.id) === text ? [] : ['an earlier row gives this id another translation']
    given.set(row.id, text)
    const stored = storedIn(language, entry)
    const [now, seen] = [sourcePrint(entry.source), sourcePrint(row.source || entry.source)]
    const isSame = stored?.text.trim() === text
    if (isSame && (row.stale || stored.from === seen || stored.from === now || slotOf(entry)[0] !== 'subtitles'))
      return []
    if (SPREADSHEET_ERROR.test(text))
      return [`a spreadsheet took this for a formula, and left ${text}. Type an apostrophe before the text`]
    if (seen !== now && stored?.from === now) {
      warnings.push(
        row.fault('its source has changed since, and the language has a translation of the new one, which is kept'),
      )
      return []
    }
    const problems = isSame ? [] : translationProblems(text, entry, styles)
    if (problems.length > 0) return problems
    if (seen !== now)
      warnings.push(row.fault('its source has changed since this file was made, so the translation is stale'))
    changes.push([entry, { text: isSame ? stored.text : text, from: row.stale && !stored ? UNCHECKED : seen }])
    return []
  }

  for (const row of rows) {
    const text = tidied(row.translation)
    if (text !== '')
      for (const cause of take({ ...row, id: row.id.trim().normalize() }, text)) faults.push(row.fault(cause))
  }
  return { changes, faults, warnings }
}
