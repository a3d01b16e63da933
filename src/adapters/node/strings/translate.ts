import { posix } from 'node:path'
import type { JsonObject } from '../../../assets/json-edit/tree.js'
import type { LanguageDefinition, TranslatedLine } from '../../../assets/pack.js'
import { type Entry, slotOf } from '../../../assets/strings/catalogue.js'
import { isPseudo, pseudoText } from '../../../assets/strings/pseudo.js'
import { type Merge, mergeRows, type Row, rowsOf, tidied } from '../../../assets/strings/rows.js'
import { sourcePrint } from '../../../assets/strings/translation-checks.js'
import { fileError } from '../../../assets/text.js'
import { count } from '../../../common/count.js'
import { formatOf, readReturned } from './formats.js'
import { type LanguageStore, tableIn } from './language-store.js'
import type { OpenPack } from './open-pack.js'

/** What a translator is sent, with places from the pack. A subtitle file that the language replaces whole is left out. */
export function rowsFor(pack: OpenPack, { definition, file }: LanguageStore): Row[] {
  const replaced = Object.keys(definition.files ?? {}).map((path) => posix.join(posix.dirname(file), path))
  return rowsOf(pack.entries.values(), definition)
    .filter(({ position }) => !replaced.includes(position?.file ?? ''))
    .map(({ position, ...row }) => ({
      ...row,
      position: position && { ...position, file: posix.relative(posix.dirname(pack.file), position.file) },
    }))
}

/** What the text of a translator's file would change in a language. */
export function mergeReturned(pack: OpenPack, store: LanguageStore, text: string, file: string): Merge {
  const { rows, language } = formatOf(file).read(text, file)
  const names = [store.id, store.definition.locale ?? store.id].map(baseOf)
  if (language && !names.includes(baseOf(language)))
    throw fileError(file, `this file is for the language "${language}", not "${store.id}"`)
  return mergeRows(rows, pack.entries, store.definition, pack.content.styles)
}

/** Stores each sound row of a translator's file. */
export function importTranslations(pack: OpenPack, store: LanguageStore, file: string): Merge {
  // A spreadsheet's own file is refused for its kind, and not for its encoding.
  formatOf(file)
  const merge = mergeReturned(pack, store, readReturned(file), file)
  if (merge.changes.length > 0 || merge.faults.length === 0) store.edit((data) => put(data, merge.changes))
  return merge
}

/** Why a file must not give way to an export, if it must not. Throws a `ContentError` for a file of another kind. */
export function whyKept(pack: OpenPack, { definition }: LanguageStore, file: string): string | undefined {
  const text = readReturned(file)
  if (text.trim() === '') return undefined
  const { rows } = formatOf(file).read(text, file)
  if (!rows.some(({ id }) => pack.entries.has(id))) return "has none of this pack's texts"
  const kept = new Set(['', ...textsOf(definition)].map(tidied))
  const atRisk = rows.filter(({ translation }) => !kept.has(tidied(translation))).length
  return atRisk > 0 ? `has ${count(atRisk, 'translation')} that the language lacks. Import it first` : undefined
}

/** Makes the language afresh from the pack's own words. */
export function writePseudo(pack: OpenPack, store: LanguageStore): void {
  if (!textsOf(store.definition).every(isPseudo))
    throw fileError(
      store.file,
      `the language "${store.id}" has texts that this command did not write. Give it another name`,
    )
  store.edit((data) => {
    Object.assign(data, { speakers: {}, words: {}, subtitles: {} })
    put(
      data,
      Array.from(pack.entries.values(), (entry) => [
        entry,
        { text: pseudoText(entry.source), from: sourcePrint(entry.source) },
      ]),
    )
  })
}

function textsOf({ subtitles = {}, speakers = {}, words = {} }: LanguageDefinition): string[] {
  return [...Object.values(subtitles).map(({ text }) => text), ...Object.values(speakers), ...Object.values(words)]
}

function put(language: JsonObject, changes: readonly (readonly [Entry, TranslatedLine])[]): void {
  for (const [entry, line] of changes) {
    const [table, key] = slotOf(entry)
    if (table === 'subtitles') Object.assign(tableIn(tableIn(language, table), key), line)
    else tableIn(language, table)[key] = line.text
  }
}

/** Tools add a region to a tag as they please. */
function baseOf(tag: string): string {
  return tag.toLowerCase().split(/[-_@]/)[0]
}
