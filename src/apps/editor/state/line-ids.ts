import { type JsonObject, objectAt, objectIn, objectsIn, textOr, valueAt } from '../../../assets/json-edit/tree.js'
import { BY_TEXT, subtitleId } from '../../../assets/strings/fingerprint.js'
import type { Document } from '../documents/document.js'
import type { Change } from '../documents/history.js'
import { copyData } from '../json/share.js'
import { freeName } from '../sequence/lists.js'
import { changeLanguages, everyHome, setIn, valueIn } from './languages.js'
import { documentsOfKind } from './references.js'
import { subtitlesOf } from './subtitles.js'

/** The tables in which a language keeps something by a line's id. */
const TABLES = ['subtitles', 'voices']
/** In ink source, and in a compiled story. */
const STORY_ID = /(?<=[#^][ \t]*id[ \t]*:[ \t]*)[^\s#\]"]+/gi

/** What languages know a subtitle by: its id, or else its text. */
export function keyOfSubtitle({ id, text }: JsonObject): string {
  return subtitleId({ id: textOr(id) || undefined, text: textOr(text) })
}

/** A sequence's subtitles and sounds, each with what languages know it by. */
export function keysIn(data: JsonObject | undefined): Map<JsonObject, string> {
  const sounds = objectsIn(data?.sounds).filter(({ id }) => typeof id === 'string')
  return new Map([...objectsIn(data?.subtitles), ...sounds].map((line) => [line, keyOfSubtitle(line)]))
}

/** Those of lines that were cut are among them, so that no new line comes by their words. */
export function storedKeys(): Set<string> {
  const tables = everyHome().flatMap(([, home]) => TABLES.map((table) => objectAt(valueIn(home, []), [table]) ?? {}))
  return new Set(tables.flatMap(Object.keys))
}

/** Gives `to` a copy of what a language has for `from`, unless it has its own. */
export function handOn(language: JsonObject, from: string, to: string): void {
  for (const kept of TABLES.map((table) => objectAt(language, [table]))) {
    if (kept?.[from] !== undefined) kept[to] ??= copyData(kept[from])
  }
}

export function forget(language: JsonObject, key: string): void {
  for (const table of TABLES)
    if (valueAt(language, [table, key]) !== undefined) setIn(language, [table, key], undefined)
}

/** What the languages have for the lines of a sequence, or of a part of one. It goes on the clipboard with them. */
export function translationsOf(data: JsonObject): JsonObject[] {
  const keys = [...new Set(keysIn(data).values())]
  return everyHome().flatMap(([language, home]) =>
    TABLES.flatMap((table) =>
      keys.flatMap((key) => {
        const value = valueIn(home, [table, key])
        return value === undefined ? [] : { language, table, key, value }
      }),
    ),
  )
}

/** Lines of other files may share a translation with one of this sequence. */
function keysBeside(document: Document): string[] {
  return [
    ...documentsOfKind('sequence').flatMap((other) =>
      other === document ? [] : [...keysIn(other.parsed.value).values()],
    ),
    ...documentsOfKind('subtitles').flatMap(({ path }) => subtitlesOf(path).map(subtitleId)),
    ...documentsOfKind('story').flatMap(({ text }) => text.value?.match(STORY_ID) ?? []),
  ]
}

/**
 * Call it on a sequence's data after a mutation, with its `keysIn` from before. A copy of a line gets an id and
 * translations of its own. Translations follow a line that is known by something else now, and go with one that is
 * deleted. `brought` is the `translationsOf` what was pasted.
 */
export function lookAfterLines(
  document: Document,
  data: JsonObject,
  before: Map<JsonObject, string>,
  brought: readonly JsonObject[] = [],
): Change[] {
  const after = keysIn(data)
  const changed = [...after].filter(([line, key]) => before.get(line) !== key)
  const left = [...before].flatMap(([line, key]) => (after.get(line) === key ? [] : key))
  if (changed.length + left.length === 0) return []
  const [beside, stored] = [keysBeside(document), storedKeys()]
  const used = new Set([...beside, ...[...after].flatMap(([line, key]) => (before.get(line) === key ? key : []))])
  const taken = [...used, ...stored, ...after.values()]
  const heirs = changed.map(([line, key]) => {
    const isCopy = !before.has(line) && !key.startsWith(BY_TEXT) && used.has(key)
    if (!isCopy) return { from: before.get(line) ?? key, to: key }
    line.id = freeName(key, taken)
    taken.push(line.id)
    return { from: key, to: line.id }
  })
  if (brought.length === 0 && ![...left, ...heirs.map(({ from }) => from)].some((key) => stored.has(key))) return []
  const stillUsed = new Set([...beside, ...keysIn(data).values()])
  return changeLanguages((language, id) => {
    for (const { from, to } of heirs) {
      handOn(language, from, to)
      for (const { table, value } of brought.filter((entry) => entry.language === id && entry.key === from)) {
        if (TABLES.includes(textOr(table))) objectIn(language, textOr(table))[to] ??= copyData(value)
      }
    }
    for (const key of left) if (!stillUsed.has(key)) forget(language, key)
  })
}
