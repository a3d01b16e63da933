import { computed } from '@preact/signals'
import { readInkTexts } from '../../../adapters/ink/texts.js'
import { ContentError } from '../../../assets/fault.js'
import {
  isObject,
  type Json,
  type JsonObject,
  objectAt,
  objectIn,
  objectsIn,
  textOr,
  valueAt,
} from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { spokenIn } from '../../../assets/strings/catalogue.js'
import { escapeMessage } from '../../../assets/strings/message.js'
import { newId, withIds } from '../../../assets/strings/new-ids.js'
import { COMPUTED, idOf, isShown, type StoryText } from '../../../assets/strings/story-text.js'
import { sourcePrint } from '../../../assets/strings/translation-checks.js'
import type { Change } from '../documents/history.js'
import { stemOf } from '../sequence/file-names.js'
import { freeName } from '../sequence/lists.js'
import { firstFile } from '../sequence/rows.js'
import { filesOfKind } from '../state/catalog.js'
import { changeOf, commitChanges } from '../state/editing.js'
import { changeLanguage, homeOf, setIn } from '../state/languages.js'
import { documentAt, packEntries } from '../state/pack.js'
import { documentsOfKind, retexted } from '../state/references.js'
import { includesIn } from '../story/ink-text.js'

/** Something that a language can give words or a voice to. */
export interface Line {
  readonly kind: 'subtitle' | 'sound' | 'line' | 'choice'
  /** Stays the same as it is given an id, and as other lines come and go. */
  readonly key: string
  readonly file: string
  readonly id?: string
  readonly text: string
  /** The text as a translator is sent it. */
  readonly source: string
  readonly speaker?: string
  /** An id that is not taken, and the change that gives it to this line. */
  name?(taken: Set<string>): [string, Change]
}

type Found = Omit<Line, 'key'>

function linesOfSequence(file: string): Found[] {
  const document = documentAt(file)
  const { subtitles, sounds } = document?.data.value ?? {}
  const said = (Array.isArray(subtitles) ? subtitles : []).flatMap((line, index): Found[] => {
    if (!document || !isObject(line)) return []
    const name: Line['name'] = (taken) => {
      const id = freeName(`${stemOf(file).replace(/[^\p{L}\p{N}_]+/gu, '-')}.1`, [...taken])
      return [id, changeOf(document, (data) => Object.assign(objectAt(data, ['subtitles', index]) ?? {}, { id }))]
    }
    return [
      {
        kind: 'subtitle',
        file,
        id: textOr(line.id) || undefined,
        text: textOr(line.text),
        source: escapeMessage(textOr(line.text)),
        speaker: textOr(line.speaker),
        name,
      },
    ]
  })
  const heard = objectsIn(sounds).flatMap(({ id, sound }): Found[] =>
    typeof id === 'string' ? [{ kind: 'sound', file, id, text: firstFile(sound), source: '' }] : [],
  )
  return [...said, ...heard]
}

/** The ink files that no other includes. */
function storyRoots(): string[] {
  const files = filesOfKind('story').filter((file) => /\.ink$/i.test(file))
  const included = files.flatMap((file) =>
    includesIn(documentAt(file)?.text.value ?? '').map((path) => resolvePath(file, path)),
  )
  return files.filter((file) => !included.includes(file))
}

/** A story that does not compile has none, and its faults are on show. */
function textsOf(root: string): readonly StoryText[] {
  try {
    return readInkTexts(root, (file) => documentAt(file)?.text.value ?? '')?.texts ?? []
  } catch (error) {
    if (!(error instanceof ContentError)) throw error
    return []
  }
}

/** It is the same text while only other files change, so that a translation compiles no story. */
const roots = computed(() => storyRoots().join('\0'))
const storyTexts = computed(() => roots.value.split('\0').filter(Boolean).flatMap(textsOf))

function lineOfStory(line: StoryText, speakers: readonly string[]): Found[] {
  const [file, id] = [line.position.file, idOf(line)]
  const document = documentAt(file)
  if (!document || !isShown(line) || line.obstacle || id?.includes(COMPUTED)) return []
  const { speaker, text } = spokenIn(line, speakers)
  const name: Line['name'] = (taken) => {
    const fresh = newId(line, taken)
    return [fresh, retexted(document, (source) => withIds(source, [[line.tagAt, fresh]]))]
  }
  return [{ kind: line.kind === 'choice' ? 'choice' : 'line', file, id, speaker, text, source: text, name }]
}

export const lines = computed((): Line[] => {
  const speakers = packEntries('speakers').map(({ id }) => id)
  const found = [
    ...filesOfKind('sequence').flatMap(linesOfSequence),
    ...storyTexts.value.flatMap((line) => lineOfStory(line, speakers)),
  ]
  const twins = new Map<string, number>()
  return found.map((line) => {
    const words = JSON.stringify([line.file, line.kind, line.speaker, line.text])
    twins.set(words, (twins.get(words) ?? 0) + 1)
    return { ...line, key: `${words} ${twins.get(words)}` }
  })
})

/** Changes what a language keeps by a line's id. A line with no id is given one, in the same step. */
function setFor(
  { key }: Line,
  language: string | null,
  label: string,
  change: (data: JsonObject, id: string) => void,
): void {
  // Its file may have changed since its row was drawn.
  const [line, home] = [lines.value.find((other) => other.key === key), homeOf(language)]
  if (!line || !home) return
  // An id that no line has may still have translations.
  const stored = documentsOfKind('pack', 'language').flatMap(({ text }) => text.value?.split('"') ?? [])
  const taken = new Set([...lines.value.flatMap(({ id }) => id ?? []), ...stored])
  const [id, ...named] = line.id === undefined && line.name ? line.name(taken) : [line.id as string]
  commitChanges(label, [...named, changeLanguage(home, (data) => change(data, id))])
}

export function translate(line: Line, language: string, text: Json | undefined): void {
  setFor(line, language, 'Translate', (data, id) => {
    // A name that was given to its speaker outlives the words.
    const speaker = textOr(valueAt(data, ['subtitles', id, 'speaker']))
    if (text === undefined && speaker === '') setIn(data, ['subtitles', id], undefined)
    else
      Object.assign(objectIn(objectIn(data, 'subtitles'), id), {
        text: text ?? line.source,
        from: sourcePrint(line.source),
      })
  })
}

/** With no language, it is the voice for every language that has none of its own. */
export function setVoice(line: Line, language: string | null, file: Json | undefined): void {
  setFor(line, language, 'Set voice', (data, id) => setIn(data, ['voices', id], file))
}
