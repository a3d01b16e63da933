import { computed } from '@preact/signals'
import { isObject, type Json, objectAt, objectsIn, type Path, textOr } from '../../../assets/json-edit/tree.js'
import { setInPack } from '../details/pack-field.js'
import type { Change } from '../documents/history.js'
import { stemOf } from '../sequence/file-names.js'
import { freeName } from '../sequence/lists.js'
import { firstFile } from '../sequence/rows.js'
import { filesOfKind } from '../state/catalog.js'
import { changeOf, commitChanges } from '../state/editing.js'
import { documentAt, packDocument, packEntries } from '../state/pack.js'
import { retexted } from '../state/references.js'
import { linesIn, withId } from '../story/ink-text.js'

/** Something that a language can give words or a voice to. */
export interface Line {
  readonly kind: 'subtitle' | 'sound' | 'story'
  readonly file: string
  readonly id?: string
  readonly text: string
  readonly speaker?: string
  /** The change that gives it an id. */
  name?(id: string): Change
}

function linesOfSequence(file: string): Line[] {
  const document = documentAt(file)
  const { subtitles, sounds } = document?.data.value ?? {}
  const said = (Array.isArray(subtitles) ? subtitles : []).flatMap((line, index): Line[] => {
    if (!document || !isObject(line)) return []
    const name = (id: string): Change =>
      changeOf(document, (data) => Object.assign(objectAt(data, ['subtitles', index]) ?? {}, { id }))
    return [
      {
        kind: 'subtitle',
        file,
        id: textOr(line.id) || undefined,
        text: textOr(line.text),
        speaker: textOr(line.speaker),
        name,
      },
    ]
  })
  const heard = objectsIn(sounds).flatMap(({ id, sound }): Line[] =>
    typeof id === 'string' ? [{ kind: 'sound', file, id, text: firstFile(sound) }] : [],
  )
  return [...said, ...heard]
}

function linesOfStory(file: string): Line[] {
  const document = /\.ink$/i.test(file) ? documentAt(file) : undefined
  if (!document) return []
  const speakers = packEntries('speakers').map(({ id }) => id.normalize())
  return linesIn(document.text.value ?? '').map((line) => {
    const [prefix, rest] = line.text.split(/[:：](.*)/s)
    const spoken =
      rest !== undefined && speakers.includes(prefix.trim().normalize())
        ? { speaker: prefix, text: rest.trim() }
        : { text: line.text }
    return {
      kind: 'story',
      file,
      id: line.id,
      ...spoken,
      name: (id) => retexted(document, (text) => withId(text, line, id)),
    }
  })
}

export const lines = computed((): Line[] => [
  ...filesOfKind('sequence').flatMap(linesOfSequence),
  ...filesOfKind('story').flatMap(linesOfStory),
])

/** Sets something that the pack keeps by a line's id. A line with no id is given one, in the same step. */
function setFor(line: Line, label: string, pathOf: (id: string) => Path, value: Json | undefined): void {
  // An id that no line has may still have translations.
  const taken = [...lines.value.flatMap(({ id }) => id ?? []), ...(packDocument.text.value?.split('"') ?? [])]
  const id = line.id ?? freeName(`${stemOf(line.file).replace(/[^\p{L}\p{N}_]+/gu, '-')}.1`, taken)
  const named = line.id === undefined && line.name ? [line.name(id)] : []
  commitChanges(label, [...named, changeOf(packDocument, (data) => setInPack(data, pathOf(id), value))])
}

export function translate(line: Line, language: string, text: Json | undefined): void {
  setFor(
    line,
    'Translate',
    (id) => ['languages', language, 'subtitles', id, ...(text === undefined ? [] : ['text'])],
    text,
  )
}

/** With no language, it is the voice for every language that has none of its own. */
export function voicePath(language: string | null, id: string): Path {
  return [...(language === null ? [] : ['languages', language]), 'voices', id]
}

export function setVoice(line: Line, language: string | null, file: Json | undefined): void {
  setFor(line, 'Set voice', (id) => voicePath(language, id), file)
}
