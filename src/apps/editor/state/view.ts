import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import { formatPlace } from '../../../assets/document.js'
import { type JsonObject, numberOr, objectAt, type Path, textOr } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import type { MoveOptions } from '../sequence/edits.js'
import { rowsOf } from '../sequence/rows.js'
import type { Mark, Selection, Subject } from './mark.js'
import { documentAt, pack, packDocument, packEntries } from './pack.js'
import { remembered } from './remembered.js'

export type { Mark, Selection, Subject }

export interface Choice {
  /** An id that the pack has, or null for none. */
  readonly id: ReadonlySignal<string | null>
  choose(id: string | null): void
}

function choice(section: Parameters<typeof packEntries>[0], initial?: null): Choice {
  const wanted = remembered<string | null | undefined>(section, initial)
  return {
    id: computed(() => {
      const ids = packEntries(section).map(({ id }) => id)
      return wanted.value === null ? null : (ids.find((id) => id === wanted.value) ?? ids[0] ?? null)
    }),
    choose: (id) => (wanted.value = id),
  }
}

export const level = choice('levels')
export const loadout = choice('loadouts')
export const pilot = choice('pilots')
export const speaker = choice('speakers')
export const language = choice('languages', null)

export const page = remembered<'sequence' | 'script' | 'map' | 'dialogue' | 'rigs' | 'files' | 'text'>(
  'page',
  'sequence',
)
export const subject = remembered<Subject>('subject', { kind: 'intro' })
export const NOTHING: Selection = { paths: [] }
export const selection = signal(NOTHING)
export const selectedPlaces = computed(() => new Set(selection.value.paths.map(formatPlace)))

export const playhead = remembered('playhead', 0)
export const playing = signal(false)
/** While set, the viewport is the game: it runs on past the end, and takes the keyboard. */
export const trial = signal<{ readonly from: 'arrival' | 'skip' | 'end' } | null>(null)
export const looping = remembered('looping', true)
export const autoKey = remembered('autoKey', true)
export const snapping = remembered('snapping', true)
export const snapStep = remembered('snapStep', 0.1)

/** Where the pack names the subject's sequence. */
export const entryPath = computed((): Path | undefined => {
  const open = subject.value
  if (open.kind === 'intro') return ['levels', level.id.value ?? '', 'intro']
  return open.kind === 'cutscene' ? ['cutscenes', open.id] : undefined
})

export const sequencePath = computed((): string | undefined => {
  if (subject.value.kind === 'file') return subject.value.id
  return resolvePath('', textOr(objectAt(pack.value, entryPath.value ?? [])?.sequence)) || undefined
})

/** The open cutscene's story, relative to the pack, if it is a conversation. */
export const storyEntry = computed((): { story: string; knot?: string } | undefined => {
  const { story, knot } = (entryPath.value && objectAt(pack.value, entryPath.value)) || {}
  return typeof story === 'string' ? { story: resolvePath('', story), knot: textOr(knot) || undefined } : undefined
})

export const sequenceDocument = computed(() => (sequencePath.value ? documentAt(sequencePath.value) : undefined))
export const sequence = computed((): JsonObject | undefined => sequenceDocument.value?.data.value)
/** The file that holds the open sequence's subtitles, if one does. */
export const subtitleFile = computed((): string | undefined => {
  const written = sequence.value?.subtitles
  return typeof written === 'string' ? resolvePath(sequencePath.value ?? '', written) : undefined
})
export const duration = computed(() => Math.max(0.01, numberOr(sequence.value?.duration, 1)))
export const rows = computed(() => (sequence.value ? rowsOf(sequence.value) : []))

/** The binding that the selection is about, if it is about just one. */
export const focusedBinding = computed((): string | undefined => {
  const { binding, paths } = selection.value
  if (binding !== undefined) return binding
  const owners = new Set(
    paths.map((path) => objectAt(sequence.value, path.slice(0, 2))).map((entry) => entry?.binding ?? entry?.camera),
  )
  const [owner] = owners
  return owners.size === 1 && typeof owner === 'string' ? owner : undefined
})

export function open(next: Subject, levelId = level.id.value): void {
  batch(() => {
    const before = sequencePath.value
    subject.value = next
    trial.value = null
    if (levelId !== null) level.choose(levelId)
    if (sequencePath.value === before) return
    selection.value = NOTHING
    playhead.value = 0
    playing.value = false
  })
}

/** The file on the Files page. */
export const chosenFile = remembered<string | null>('file', null)
const chosenText = remembered<string | null>('textFile', null)
/** The file on the Text page. */
export const textPath = computed(
  () => chosenText.value ?? sequencePath.value ?? storyEntry.value?.story ?? packDocument.path,
)
export const wantedLine = signal<{ readonly path: string; readonly line: number; readonly quietly?: boolean } | null>(
  null,
)

export function showText(path: string, line?: number): void {
  batch(() => {
    chosenText.value = path
    wantedLine.value = line === undefined ? null : { path, line }
    page.value = 'text'
  })
}

export function seek(time: number): void {
  batch(() => {
    playing.value = false
    trial.value = null
    playhead.value = Math.min(duration.value, Math.max(0, time))
  })
}

export function togglePlay(): void {
  trial.value = null
  if (!playing.value && playhead.value >= duration.value) playhead.value = 0
  playing.value = !playing.value
}

/** The finest step in time that an edit makes. */
export function timeStep(): number {
  return snapping.value ? snapStep.value : 0.001
}

/** How long a sequence that is nested in `file` plays, or 0 while it cannot be read. */
export function nestedLength({ sequence: nested, rate }: JsonObject, file = sequencePath.value ?? ''): number {
  const length = documentAt(resolvePath(file, textOr(nested)))?.data.value?.duration
  return numberOr(length, 0) / (typeof rate === 'number' && rate > 0 ? rate : 1)
}

export function moveOptions(): MoveOptions {
  return { step: snapStep.value, nestedLength }
}
