import { computed, signal } from '@preact/signals'
import type { ContentPack, Loader, Sequence } from 'cradl'
import { createLoader, type Fault, parsePack } from 'cradl/content'
import { inspectSequence, type SequenceReport } from '../../../assets/sequence/read.js'
import { excerptAt } from '../sequence/excerpt.js'
import { replacementsIn } from '../state/languages.js'
import { documentAt, mediaUrl, packDocument, unreadable, workspace } from '../state/pack.js'
import { language, playhead, sequenceDocument, sequencePath } from '../state/view.js'
import { rigKinds } from './renderer.js'

let lastGoodPack: ContentPack = { version: 1, levels: {} }

/** The pack as it is being edited. While that has a fault, the last one that had none. */
export const playablePack = computed((): { content: ContentPack; faults: readonly Fault[] } => {
  try {
    lastGoodPack = parsePack(packDocument.text.value ?? '', packDocument.path)
    return { content: lastGoodPack, faults: [] }
  } catch (error) {
    return { content: lastGoodPack, faults: (error as { faults?: Fault[] }).faults ?? [] }
  }
})

const lastGood = new Map<string, SequenceReport>()

const checked = computed((): { report: SequenceReport | undefined; faults: readonly Fault[] } => {
  const path = sequencePath.value
  if (path === undefined) return { report: undefined, faults: [] }
  let opening = false
  const readText = (file: string): string => {
    const text = documentAt(file)?.text.value
    opening ||= text === undefined && !unreadable.value.has(file)
    if (typeof text !== 'string') throw new Error(unreadable.value.get(file) ?? 'the file does not exist')
    return text
  }
  const report = inspectSequence(path, readText, replacementsIn(language.id.value))
  if (report.sequence) lastGood.set(path, report)
  return { report: lastGood.get(path), faults: opening ? [] : report.faults }
})

export const sequenceFaults = computed(() => checked.value.faults)

/** The open sequence, compiled from unsaved text. While that has a fault, the last one that had none. */
export const compiled = computed((): Sequence | undefined => {
  const [{ report, faults }, dragged] = [checked.value, sequenceDocument.value?.preview.value]
  try {
    // Parsing and checking would cost many frames of a large file, so they wait for the end of a drag.
    if (dragged && faults.length === 0 && report?.recompile) return report.recompile(excerptAt(dragged, playhead.value))
  } catch {
    // The check says why, once the drag has ended.
  }
  return report?.sequence ?? undefined
})

export interface DraftLoader extends Loader {
  /** True once a file that it has read says something else. */
  isStale(): boolean
}

/** The real loader, reading what is being edited in place of what is saved. */
export function createDraftLoader(): DraftLoader {
  const read = signal<ReadonlyMap<string, string | null>>(new Map())
  const loader = createLoader({
    baseUrl: mediaUrl(''),
    rigKinds,
    async readText(path) {
      const text = (await workspace.open(path)).text.peek()
      if (!read.peek().has(path)) read.value = new Map(read.peek()).set(path, text)
      return text ?? undefined
    },
  })
  const base = mediaUrl('')
  return {
    ...loader,
    isStale: () =>
      mediaUrl('') !== base || [...read.value].some(([path, text]) => documentAt(path)?.text.value !== text),
  }
}

/** The id of whatever level or cutscene is made up to host the open sequence. */
export const OPEN = 'open sequence'

/** A loader that has this sequence ready, under the path of the open one. */
export function withOpenSequence(loader: Loader, value: Sequence | undefined): Loader {
  const open = sequencePath.value
  const sequence: Loader['sequence'] = (path, files) =>
    path === open ? { status: 'done', value, error: undefined, release() {} } : loader.sequence(path, files)
  return Object.create(loader, { sequence: { value: sequence } })
}
