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
import { subtitleId } from '../../../assets/strings/fingerprint.js'
import { escapeMessage } from '../../../assets/strings/message.js'
import { needsId, newId, withIds } from '../../../assets/strings/new-ids.js'
import type { Status } from '../../../assets/strings/rows.js'
import { COMPUTED, idOf, isShown, type StoryText } from '../../../assets/strings/story-text.js'
import { sourcePrint } from '../../../assets/strings/translation-checks.js'
import { ensure } from '../../../common/maps.js'
import { matchBy } from '../../../common/matching.js'
import { changeOf } from '../documents/change.js'
import type { Change } from '../documents/history.js'
import { stemOf } from '../sequence/file-names.js'
import { freeName } from '../sequence/lists.js'
import { firstFile } from '../sequence/rows.js'
import { filesOfKind, storyRoots } from '../state/catalog.js'
import { commitChanges } from '../state/editing.js'
import {
  changeLanguage,
  changeLanguages,
  homeOf,
  type LanguageHome,
  replacementsIn,
  setIn,
  valueIn,
} from '../state/languages.js'
import { forget, handOn, keyOfSubtitle, storedKeys } from '../state/line-ids.js'
import { notifyGone } from '../state/notices.js'
import { documentAt, packEntries } from '../state/pack.js'
import { retexted } from '../state/references.js'
import { subtitlesOf } from '../state/subtitles.js'
import { language } from '../state/view.js'

/** Something that a language can give words or a voice to. */
export interface Line {
  readonly kind: 'subtitle' | 'sound' | 'line' | 'choice'
  /** Stays the same as it is given an id, and as other lines come and go. */
  readonly key: number
  readonly file: string
  /** What languages know it by. A subtitle without an id goes by its text. */
  readonly id?: string
  readonly text: string
  /** The text as a translator is sent it. */
  readonly source: string
  readonly speaker?: string
  /** Tells it from others with the same words: its time, or its knot and the line before. */
  readonly setting?: string
  /** Set if it has no id and can take one. Gives one that is not taken, and the change that puts it on this line. */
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
        id: keyOfSubtitle(line),
        setting: String(line.time),
        text: textOr(line.text),
        source: escapeMessage(textOr(line.text)),
        speaker: textOr(line.speaker),
        name: line.id ? undefined : name,
      },
    ]
  })
  const heard = objectsIn(sounds).flatMap(({ id, sound }): Found[] =>
    typeof id === 'string' ? [{ kind: 'sound', file, id, text: firstFile(sound), source: '' }] : [],
  )
  return [...said, ...heard]
}

function linesOfSubtitleFile(file: string): Found[] {
  return subtitlesOf(file).map((line) => {
    const { speaker, text, time } = line
    return {
      kind: 'subtitle',
      file,
      id: subtitleId(line),
      speaker,
      text,
      source: escapeMessage(text),
      setting: `${time}`,
    }
  })
}

/** The subtitle files that sequences name, but for those that the chosen language replaces whole. */
function subtitleFiles(): string[] {
  const replaced = replacementsIn(language.id.value)
  const named = filesOfKind('sequence').flatMap((file) => {
    const written = documentAt(file)?.data.value?.subtitles
    return typeof written === 'string' ? resolvePath(file, written) : []
  })
  return [...new Set(named)].filter((file) => !Object.hasOwn(replaced, file))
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
  const [kind, setting] = [line.kind === 'choice' ? 'choice' : 'line', `${line.knot} ${line.before}`] as const
  return [{ kind, file, id, speaker, text, source: text, setting, name: id === undefined ? name : undefined }]
}

const wordsOf = ({ file, kind, speaker, text }: Found): string => JSON.stringify([file, kind, speaker, text])
/** What tells a line from the others, the surest first. */
const LIKENESSES = [
  (line: Found) => line.id && `${line.id} ${line.setting} ${wordsOf(line)}`,
  (line: Found) => (line.name ? undefined : line.id),
  (line: Found) => `${line.setting} ${wordsOf(line)}`,
  wordsOf,
]

let listed: Line[] = []
let nextKey = 0

export const lines = computed((): Line[] => {
  const speakers = packEntries('speakers').map(({ id }) => id)
  const found = [
    ...filesOfKind('sequence').flatMap(linesOfSequence),
    ...subtitleFiles().flatMap(linesOfSubtitleFile),
    ...storyTexts.value.flatMap((line) => lineOfStory(line, speakers)),
  ]
  const pairs = matchBy<Found>(listed, found, LIKENESSES)
  listed = found.map((line, index) => ({ ...line, key: listed[pairs.get(index) ?? -1]?.key ?? nextKey++ }))
  return listed
})

/** Undefined for a sound, which has no words. */
export function statusOf({ kind, id, source }: Line, home: LanguageHome | undefined): Status | undefined {
  const stored = id === undefined ? undefined : objectAt(valueIn(home, []), ['subtitles', id])
  if (kind === 'sound') return undefined
  if (!stored) return 'new'
  return stored.from === undefined || stored.from === sourcePrint(source) ? 'done' : 'stale'
}

const takenIds = (): Set<string> => new Set([...lines.value.flatMap(({ id }) => id ?? []), ...storedKeys()])

/** The changes that give an id to each line and choice of a story that lacks one, as `cradl strings tag` does. */
export function tagStories(): Change[] {
  const [texts, taken] = [storyTexts.value, takenIds()]
  const placeOf = ({ position, tagAt }: StoryText): string => `${tagAt} ${position.file}`
  // A file that two stories include may be joined to other lines in only one of them.
  const barred = new Set(texts.filter((line) => !needsId(line)).map(placeOf))
  const wanting = new Map(texts.filter((line) => !barred.has(placeOf(line))).map((line) => [placeOf(line), line]))
  const ids = new Map<string, [number, string][]>()
  for (const line of wanting.values()) ensure(ids, line.position.file, () => []).push([line.tagAt, newId(line, taken)])
  return [...ids].flatMap(([file, added]) => {
    const document = documentAt(file)
    return document ? retexted(document, (text) => withIds(text, added)) : []
  })
}

/** Changes what a language keeps by a line's id. A line with no id is given one, in the same step. False if it is gone. */
function setFor(
  { key }: Line,
  chosen: string | null,
  label: string,
  change: (data: JsonObject, id: string) => void,
): boolean {
  // Its file may have changed since its row was drawn.
  const [line, home] = [lines.value.find((other) => other.key === key), homeOf(chosen)]
  if (!line || !home?.document.parsed.value) return false
  const [id, ...named] = line.name?.(takenIds()) ?? [line.id as string]
  const old = line.id ?? id
  const isShared = lines.value.some((other) => other !== line && other.id === old)
  const changeAll = (data: JsonObject, other: string | null): void => {
    handOn(data, old, id)
    if (!isShared) forget(data, old)
    if (other === chosen) change(data, id)
  }
  const changes =
    old !== id && storedKeys().has(old)
      ? changeLanguages(changeAll)
      : [changeLanguage(home, (data) => change(data, id))]
  commitChanges(label, [...named, ...changes])
  return true
}

export function translate(line: Line, chosen: string, text: Json | undefined): void {
  const done = setFor(line, chosen, 'Translate', (data, id) => {
    // A name that was given to its speaker outlives the words.
    if (text === undefined && valueAt(data, ['subtitles', id, 'speaker']) === undefined)
      setIn(data, ['subtitles', id], undefined)
    else
      Object.assign(objectIn(objectIn(data, 'subtitles'), id), {
        text: text ?? line.source,
        from: sourcePrint(line.source),
      })
  })
  if (!done) notifyGone(text)
}

/** With no language, it is the voice for every language that has none of its own. */
export function setVoice(line: Line, chosen: string | null, file: Json | undefined): void {
  if (!setFor(line, chosen, 'Set voice', (data, id) => setIn(data, ['voices', id], file))) notifyGone(file)
}
