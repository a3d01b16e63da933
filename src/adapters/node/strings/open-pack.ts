import { posix } from 'node:path'
import type { JsonDocument } from '../../../assets/document.js'
import { ContentError } from '../../../assets/fault.js'
import type { ContentPack } from '../../../assets/pack.js'
import { parsePack } from '../../../assets/pack-read.js'
import { checkStories } from '../../../assets/story/check.js'
import { type Entry, plainEntry } from '../../../assets/strings/catalogue.js'
import { gatherStrings, type PackStrings } from '../../../assets/strings/gather.js'
import type { TextReader } from '../../../assets/strings/story-text.js'
import { FileGraph } from '../../../assets/validate/file-graph.js'
import { engineFor } from '../../../assets/validate/index.js'
import { sequencesOf } from '../../../assets/validate/names.js'
import { ENGLISH as BOX_WORDS } from '../../dom/dialogue/text.js'
import { ENGLISH as OVERLAY_WORDS } from '../../dom/overlay/text.js'
import { readInkTexts } from '../../ink/texts.js'
import { diskSource, toPosix } from '../disk.js'

/** The labels of the default controls that are words, as the box and the skip prompt show them. */
const CONTROLS = ['Space', 'Enter', 'Backspace', 'Click', 'Tap']

export interface OpenPack extends PackStrings {
  readonly file: string
  readonly content: ContentPack
  readonly sequences: readonly JsonDocument[]
  /** The stories whose lines cannot be read, as they are not ink source. */
  readonly unread: readonly string[]
  /** The path of a file that the pack names. */
  pathOf(written: string): string
}

/**
 * Reads all that a pack says. It throws a `ContentError` for a story or a sequence that cannot be read, and passes over
 * other faults, such as a voice that has not been recorded yet.
 */
export function openPack(path: string): OpenPack {
  const [file, source] = [posix.normalize(toPosix(path)), diskSource()]
  const content = parsePack(source.readText(file), file)
  const graph = new FileGraph(source, [])
  const parsed = graph.parse(file)
  if (!parsed) throw new ContentError(graph.faults)
  graph.add({ ...parsed, kind: 'pack' })
  const pack = parsed.document
  const { sequences, complete } = sequencesOf(pack, graph)
  if (!complete) throw new ContentError(graph.faults)
  const { stories, faults } = checkStories(pack, sequences, engineFor({}), source)
  const [passedOver, unread] = [graph.faults.length, [] as string[]]
  const readTexts: TextReader = (story, readText) => {
    const texts = /\.ink$/i.test(story) ? readInkTexts(story, readText) : undefined
    if (!texts) unread.push(story)
    return texts
  }
  const strings = gatherStrings({ pack, sequences, stories }, graph, source, readTexts)
  const missing = faults.filter(({ place }) => !place.startsWith('voices'))
  const fatal = [...missing, ...graph.faults.slice(passedOver)]
  if (fatal.length > 0) throw new ContentError(fatal)
  const entries = new Map([
    ...strings.entries,
    ...namesAndWords(content, strings).map((entry) => [entry.id, entry] as const),
  ])
  const pathOf = (written: string): string => posix.join(posix.dirname(file), written)
  return { ...strings, entries, file, content, sequences, unread, pathOf }
}

function namesAndWords({ speakers = {} }: ContentPack, { entries }: PackStrings): Entry[] {
  const names = new Set([...Object.keys(speakers), ...Array.from(entries.values(), ({ speaker }) => speaker)])
  const words = Object.entries({ ...BOX_WORDS, ...OVERLAY_WORDS }).filter(([, text]) => typeof text === 'string')
  return [
    ...[...names].filter(Boolean).map((name) => plainEntry('name', name, name, "a speaker's name")),
    ...words.map(([key, text]) => plainEntry('word', key, text as string, 'a label of the dialogue box or the screen')),
    ...CONTROLS.map((label) => plainEntry('word', label, label, 'the name of a key or a gesture, in a prompt')),
  ]
}
