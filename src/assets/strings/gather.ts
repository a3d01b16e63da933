import type { JsonDocument } from '../document.js'
import type { Fault } from '../fault.js'
import { keysAt } from '../select.js'
import { parseSubtitles } from '../subtitles/parse.js'
import type { FileGraph } from '../validate/file-graph.js'
import type { FileSource } from '../validate/file-source.js'
import { byId, type Entry, storyEntries, subtitleEntries } from './catalogue.js'
import { needsId } from './new-ids.js'
import { COMPUTED, idOf, isShown, OBSTACLES, type StoryText, type TextReader } from './story-text.js'

/** All that the stories and sequences of a pack say. */
export interface PackStrings {
  /** Each once, though two stories may include one file. */
  readonly texts: readonly StoryText[]
  readonly entries: ReadonlyMap<string, Entry>
  /** Ids that would bring the wrong translation or voice, or none. */
  readonly slips: readonly Fault[]
}

export interface StringSources {
  readonly pack: JsonDocument
  readonly sequences: readonly JsonDocument[]
  readonly stories: readonly string[]
}

/** Reports to the graph what it cannot read. */
export function gatherStrings(
  { pack, sequences, stories }: StringSources,
  graph: FileGraph,
  source: FileSource,
  readTexts: TextReader | undefined,
): PackStrings {
  const read = stories.flatMap((story) => graph.attempt(() => readTexts?.(story, source.readText)) ?? [])
  const speakers = keysAt(pack.data, 'speakers.*')
  const linesIn = (file: string) =>
    (graph.subtitles.has(file) && graph.attempt(() => parseSubtitles(source.readText(file), file))) || []
  const { entries, clashes } = byId([
    ...read.flatMap((story) => storyEntries(story, speakers)),
    ...sequences.flatMap((sequence) => subtitleEntries(sequence, linesIn)),
  ])
  const placed = read.flatMap(({ texts }) =>
    texts.map((line) => [`${line.tagAt} ${line.position.file} ${line.kind} ${line.text}`, line] as const),
  )
  const texts = [...new Map(placed).values()]
  const twice = clashes.map(({ entry, first }) => ({
    ...(entry.position as Fault),
    cause: `the id "${entry.id}" is already that of ${[first.position?.file, first.position?.line].filter(Boolean).join(':')}, so both get one translation and voice`,
  }))
  return { texts, entries, slips: [...twice, ...texts.flatMap(misplacedId)] }
}

function misplacedId(line: StoryText): Fault[] {
  const id = idOf(line)
  if (id === undefined || id.includes(COMPUTED)) return []
  if (line.text === '') {
    const cause = `the id "${id}" is on no text. A choice's goes inside its brackets, as in * [Soup # id: ${id}]`
    return [{ ...line.position, cause }]
  }
  if (!isShown(line) || !line.obstacle) return []
  return [{ ...line.position, cause: `the id "${id}" stands for more than one text: ${OBSTACLES[line.obstacle]}` }]
}

/** The lines and choices that have no id and cannot be given one. */
export function untaggable(texts: readonly StoryText[]): Fault[] {
  return texts
    .filter((line) => isShown(line) && idOf(line) === undefined)
    .flatMap(({ position, obstacle }) =>
      obstacle ? { ...position, cause: `this cannot be translated: ${OBSTACLES[obstacle]}` } : [],
    )
}

/** Those that `cradl strings tag` would give one. */
export function untagged(texts: readonly StoryText[]): Fault[] {
  return texts.filter(needsId).map(({ position, kind }) => ({
    ...position,
    cause: `${kind === 'choice' ? 'this choice has no id inside its brackets' : 'this line has no id'}, so it cannot be translated. Run cradl strings tag`,
  }))
}
