import type { SubtitleData } from '../../sequence/data.js'
import type { JsonDocument } from '../document.js'
import { isRecord } from '../fields.js'
import { resolvePath } from '../paths.js'
import { select, selectValues } from '../select.js'
import type { StoryPosition } from '../story/port.js'
import { parseTag, splitSpeaker } from '../story/tags.js'
import { subtitleId } from './fingerprint.js'
import { escapeMessage } from './message.js'
import { COMPUTED, idOf, isShown, type StoryText, type StoryTexts } from './story-text.js'

/** One text of a pack that can be translated. */
export interface Entry {
  readonly id: string
  readonly kind: StoryText['kind'] | 'subtitle' | 'name' | 'word'
  readonly speaker: string
  /** An ICU message, but for a name or a word. */
  readonly source: string
  /** Its knot or its sequence. */
  readonly scene: string
  readonly before: string
  /** The writer's comments, its tags, and what its placeholders stand for. */
  readonly comment: string
  readonly position?: StoryPosition
  /** The variables that its translation may hold, beside those in its source. */
  readonly variables: readonly string[]
}

/** The tables of a language that hold plain names and words, by what their entries' ids start with. */
export const TABLES = { name: 'speakers', word: 'words' } as const

/** Where a language keeps an entry's translation. */
export function slotOf({ id, kind }: Entry): [table: 'subtitles' | 'speakers' | 'words', key: string] {
  return kind === 'name' || kind === 'word' ? [TABLES[kind], id.slice(kind.length + 1)] : ['subtitles', id]
}

/** A line's words, and its speaker if that is known before it plays. A choice's label has none. */
export function spokenIn(line: StoryText, speakers: readonly string[]): { speaker: string; text: string } {
  const { speaker, text } = line.kind === 'choice' ? { speaker: null, text: line.text } : splitSpeaker(line, speakers)
  return { speaker: speaker === null || speaker.includes(COMPUTED) ? '' : speaker, text }
}

/** The lines and choices that have an id, and nothing in the way of a translation. */
export function storyEntries({ texts, variables }: StoryTexts, speakers: readonly string[]): Entry[] {
  return texts.flatMap((line) => {
    const id = idOf(line)
    if (id === undefined || id.includes(COMPUTED) || line.obstacle || !isShown(line)) return []
    const { kind, knot, before, position } = line
    const { speaker, text } = spokenIn(line, speakers)
    const tags = line.tags.filter((tag) => !['id', 'speaker'].includes(parseTag(tag).name)).map((tag) => `# ${tag}`)
    const comment = [line.comment, ...line.legend, ...tags].filter(Boolean).join('; ')
    return { id, kind, speaker, source: text, scene: knot, before, comment, position, variables }
  })
}

/** A sequence's own subtitles, or those of the file that it names. */
export function subtitleEntries(sequence: JsonDocument, linesIn: (file: string) => readonly SubtitleData[]): Entry[] {
  const file = select(sequence.data, 'subtitles').map(({ text }) => resolvePath(sequence.file, text))[0]
  const lines = file
    ? linesIn(file).map((line) => ({ line, position: { file, place: '' } }))
    : selectValues(sequence.data, 'subtitles.*')
        .filter(({ value }) => isRecord(value) && typeof value.text === 'string')
        .map(({ path, value }) => {
          const { cause: _, ...position } = sequence.locate({ path, cause: '' })
          return { line: value as SubtitleData, position }
        })
  return lines.map(({ line, position }, index) => ({
    id: subtitleId(line),
    kind: 'subtitle',
    speaker: line.speaker ?? '',
    source: escapeMessage(line.text),
    scene: sequence.file.replace(/^.*\/|\.[^.]*$/g, ''),
    before: lines[index - 1]?.line.text ?? '',
    comment: `on screen for ${Number(Number(line.duration).toFixed(1))} s`,
    position,
    variables: [],
  }))
}

export function plainEntry(kind: keyof typeof TABLES, key: string, source: string, comment: string): Entry {
  return { id: `${kind}:${key}`, kind, speaker: '', source, scene: '', before: '', comment, variables: [] }
}

export interface Clash {
  readonly entry: Entry
  readonly first: Entry
}

/** The first entry of each id, and those that have another's id but not its text. */
export function byId(entries: readonly Entry[]): { entries: Map<string, Entry>; clashes: Clash[] } {
  const [firsts, clashes] = [new Map<string, Entry>(), [] as Clash[]]
  for (const entry of entries) {
    const first = firsts.get(entry.id)
    if (!first) firsts.set(entry.id, entry)
    else if (first.source !== entry.source || isAnotherLine(first, entry)) clashes.push({ entry, first })
  }
  return { entries: firsts, clashes }
}

/** Two speakers may share a translation, but never a voice. */
function isAnotherLine(first: Entry, entry: Entry): boolean {
  return entry.kind === 'line' && first.kind === 'line' && first.speaker !== entry.speaker
}
