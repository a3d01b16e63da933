import { readDocument, shapeFaults } from '../document.js'
import { ContentError } from '../fault.js'
import type { ContentPack, LanguageDefinition, TranslatedLine } from '../pack.js'
import { languageSchema } from '../pack-schema.js'
import { resolvePath } from '../paths.js'
import { MAX_LANGUAGE_BYTES } from '../text.js'
import type { Language, Translation } from './language.js'
import { parseMessage } from './message.js'

type Table<Value> = Readonly<Record<string, Value>>

function mapTable<From, To>(table: Table<From>, change: (value: From) => To, rename = (key: string) => key): Table<To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [rename(key), change(value)]))
}

/** Reads a language's file, which lies at `path` from the pack. Throws a `ContentError` that lists every fault. */
export function parseLanguage(text: string, path: string): Language {
  const document = readDocument(text, path, MAX_LANGUAGE_BYTES)
  const faults = shapeFaults(document, languageSchema)
  if (faults.length > 0) throw new ContentError(faults)
  return compileLanguage(document.data as LanguageDefinition, path)
}

/** A language as a game holds it, without what only its makers need. `path` is its file's, if it has one. */
export function compileLanguage(definition: LanguageDefinition, path = ''): Language {
  const { locale, speakers, words, subtitles, voices, files } = definition
  const fromPack = (file: string): string => resolvePath(path, file)
  return {
    ...(locale && { locale }),
    ...(speakers && { speakers }),
    ...(words && { words }),
    ...(subtitles && { subtitles: mapTable(subtitles, compileLine) }),
    ...(voices && { voices: mapTable(voices, (one) => (typeof one === 'string' ? fromPack(one) : one.map(fromPack))) }),
    ...(files && { files: mapTable(files, fromPack, fromPack) }),
  }
}

/** Every language of a pack, by id. `readText` takes a path from the pack. */
export function readLanguages(
  content: ContentPack,
  readText: (path: string, mostBytes: number) => string,
): Map<string, Language> {
  const read = (entry: string | LanguageDefinition): Language =>
    typeof entry === 'string' ? parseLanguage(readText(entry, MAX_LANGUAGE_BYTES), entry) : compileLanguage(entry)
  return new Map(Object.entries(content.languages ?? {}).map(([id, entry]) => [id, read(entry)]))
}

/** Text that is no ICU message, such as `{sighs deeply}`, shows as it is. */
function compileLine({ text, speaker }: TranslatedLine): Translation {
  const { parts = [text] } = parseMessage(text)
  return { text, ...(speaker !== undefined && { speaker }), ...(parts[0] !== text && { parts }) }
}
