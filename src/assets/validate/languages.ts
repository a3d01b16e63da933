import type { MarkupOptions } from '../../common/markup.js'
import { type JsonDocument, shapeFaults } from '../document.js'
import type { Fault, FaultAtPath } from '../fault.js'
import { filePath, isRecord } from '../fields.js'
import { didYouMean, unlessMany } from '../nearest.js'
import type { TranslatedLine } from '../pack.js'
import { languageSchema } from '../pack-schema.js'
import { resolvePath } from '../paths.js'
import { keysAt, select, selectValues } from '../select.js'
import type { StoryCheck } from '../story/check.js'
import type { PackStrings } from '../strings/gather.js'
import { isStale, translationProblems } from '../strings/translation-checks.js'
import { MAX_LANGUAGE_BYTES } from '../text.js'
import type { FileGraph } from './file-graph.js'
import { isLanguage, kindOf } from './file-kind.js'
import { type FileSource, lookUp } from './file-source.js'
import type { Reached } from './names.js'
import { languageWarnings } from './warnings.js'

/** Past this many warnings of one kind for one language, the rest are counted. */
const MOST_LISTED = 20

/** A language, in the pack or in its own file. */
interface Placed {
  readonly id: string
  readonly data: unknown
  readonly file: string
  /** Takes a path within the language. */
  locate(fault: FaultAtPath): Fault
}

/** What a pack has for its languages to translate. */
export interface Translatable extends Reached {
  readonly pack: JsonDocument
  readonly stories: StoryCheck
  readonly strings: PackStrings
  readonly styles: MarkupOptions['styles']
}

/** Takes in the files that a pack names as languages, and all that they lead to. */
export function addLanguageFiles(pack: JsonDocument, graph: FileGraph, source: FileSource): void {
  for (const { path, text } of select(pack.data, 'languages.*', (text) => filePath.safeParse(text).success)) {
    const { path: file, cause } = lookUp(source, pack.file, text)
    const parsed = file === undefined ? undefined : graph.parse(file, MAX_LANGUAGE_BYTES)
    const kind =
      parsed && (isLanguage(parsed.document.data, true) ? 'language' : (kindOf(parsed.document.data) ?? 'language'))
    const wrong = kind && kind !== 'language' && `${JSON.stringify(text)} is a ${kind}, where a language is needed`
    graph.report([cause, wrong].flatMap((each) => (each ? pack.locate({ path, cause: each }) : [])))
    if (parsed && !wrong) graph.add({ ...parsed, kind: 'language' })
  }
}

export function languageFileFaults(document: JsonDocument): Fault[] {
  return shapeFaults(document, languageSchema)
}

/** Checks that what each language replaces is there to be replaced, and that its translations would show well. */
export function checkLanguages(content: Translatable, graph: FileGraph): void {
  for (const language of languagesOf(content.pack, graph)) {
    graph.report([], languageWarnings(language.data, content.pack.data).map(language.locate))
    graph.report([], [...missingLines(language, content), ...doubtfulLines(language, content)])
    // An id may well be in a file that could not be read, and that file has a fault of its own.
    if (!content.complete) continue
    const unknown = [...unknownIds(language, content), ...unknownFiles(language, content)]
    // What was imported is no slip: its line has been cut since, and may come back.
    const isLeftOver = ({ path }: FaultAtPath): boolean => lineAt(language, path[1])?.from !== undefined
    const locate = (fault: FaultAtPath): Fault => language.locate({ ...fault, inKey: true })
    graph.report(unknown.filter((fault) => !isLeftOver(fault)).map(locate), atMost(unknown.filter(isLeftOver), locate))
  }
}

function languagesOf(pack: JsonDocument, graph: FileGraph): Placed[] {
  return selectValues(pack.data, 'languages.*').flatMap(({ path: at, value }): Placed | Placed[] => {
    const id = String(at[1])
    if (typeof value !== 'string')
      return {
        id,
        data: value,
        file: pack.file,
        locate: (fault) => pack.locate({ ...fault, path: [...at, ...fault.path] }),
      }
    const document = graph.follow(pack, value)
    return document ? { id, data: document.data, file: document.file, locate: document.locate } : []
  })
}

function lineAt({ data }: Placed, id: string | number): TranslatedLine | undefined {
  const line = isRecord(data) && isRecord(data.subtitles) ? data.subtitles[id] : undefined
  return isRecord(line) && typeof line.text === 'string' ? (line as unknown as TranslatedLine) : undefined
}

function atMost<Item>(items: readonly Item[], locate: (item: Item) => Fault): Fault[] {
  const listed = items.slice(0, MOST_LISTED).map(locate)
  const [last, more] = [listed.at(-1) as Fault, items.length - listed.length]
  return more > 0 ? [...listed.slice(0, -1), { ...last, cause: `${last.cause} (and ${more} more like it)` }] : listed
}

/** A language with no `subtitles` is the one that the stories are written in, or has only voices. */
function missingLines(language: Placed, { stories }: Translatable): Fault[] {
  if (selectValues(language.data, 'subtitles').length === 0) return []
  const translated = new Set(keysAt(language.data, 'subtitles.*'))
  return atMost(
    stories.ids.filter(({ text }) => !translated.has(text)),
    ({ text, position }) => ({
      ...position,
      cause: `the language "${language.id}" has no text for the line "${text}"`,
    }),
  )
}

function doubtfulLines(language: Placed, { strings, styles }: Translatable): Fault[] {
  const [stale, problems] = [[] as FaultAtPath[], [] as FaultAtPath[]]
  for (const entry of strings.entries.values()) {
    const [line, path] = [lineAt(language, entry.id), ['subtitles', entry.id, 'text']]
    if (!line) continue
    if (isStale(line, entry)) stale.push({ path, cause: 'this translation is stale: its source has changed' })
    else for (const cause of translationProblems(line.text, entry, styles)) problems.push({ path, cause })
  }
  return [...atMost(stale, language.locate), ...problems.map(language.locate)]
}

function unknownIds({ data }: Placed, { sequences, stories, strings }: Translatable): FaultAtPath[] {
  const inSequences = (pattern: string): string[] =>
    sequences.flatMap((each) => select(each.data, pattern).map(({ text }) => text))
  const unknownIn = (table: string, ids: readonly string[], noun: string): FaultAtPath[] => {
    const known = new Set([...ids, ...stories.ids.map(({ text }) => text)])
    const lead =
      stories.files.length > 0
        ? `no sequence or story of the pack has a ${noun} or a line with the id`
        : `no sequence of the pack has a ${noun} with the id`
    return keysAt(data, `${table}.*`)
      .filter((id) => !known.has(id) && !stories.mayHaveId(id))
      .map((id) => ({ path: [table, id], cause: `${lead} ${JSON.stringify(id)}${didYouMean(id, unlessMany(known))}` }))
  }
  return [
    ...unknownIn('subtitles', [...inSequences('subtitles.*.id'), ...strings.entries.keys()], 'subtitle'),
    ...unknownIn('voices', [...inSequences('sounds.*.id'), ...inSequences('videos.*.id')], 'sound'),
  ]
}

function unknownFiles({ data, file }: Placed, { sequences }: Translatable): FaultAtPath[] {
  const folder = file.slice(0, file.lastIndexOf('/') + 1)
  const named = sequences.flatMap((each) =>
    select(each.data, 'subtitles').map(({ text }) => resolvePath(each.file, text)),
  )
  const spelt = named.map((path) => (path.startsWith(folder) ? path.slice(folder.length) : path))
  return keysAt(data, 'files.*')
    .filter((path) => !named.includes(resolvePath(file, path)))
    .map((path) => ({
      path: ['files', path],
      cause: `no sequence of the pack takes its subtitles from ${JSON.stringify(path)}${didYouMean(path, spelt)}`,
    }))
}
