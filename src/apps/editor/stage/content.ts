import { computed, signal } from '@preact/signals'
import type { ContentPack, Load, Loader, Sequence } from 'cradl'
import { createLoader, type Fault, parsePack } from 'cradl/content'
import { inspectSequence } from '../../../assets/sequence/read.js'
import { documentAt, packDocument, unreadable, workspace } from '../state/pack.js'
import { sequencePath } from '../state/view.js'
import { mediaUrl } from './media-url.js'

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

const lastGood = new Map<string, Sequence>()

/** The open sequence, compiled from unsaved text. While that has a fault, the last one that had none. */
export const playable = computed((): { sequence: Sequence | undefined; faults: readonly Fault[] } => {
  const path = sequencePath.value
  if (path === undefined) return { sequence: undefined, faults: [] }
  let opening = false
  const { sequence, faults } = inspectSequence(path, (file) => {
    const text = documentAt(file)?.text.value
    opening ||= text === undefined && !unreadable.value.has(file)
    if (typeof text !== 'string') throw new Error(unreadable.value.get(file) ?? 'the file does not exist')
    return text
  })
  if (sequence) lastGood.set(path, sequence)
  return { sequence: lastGood.get(path), faults: opening ? [] : faults }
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

/**
 * Every edit starts the sequence afresh. This loader has the sequence ready, and keeps the rigs and sounds that the
 * last start gave back, so that the new one is posed within the same frame.
 */
export function withInstantRestarts(loader: Loader): Loader & { releaseAll(): void } {
  const all: Load<unknown>[] = []
  const idle = new Map<string, Load<unknown>[]>()

  function lend<Value>(key: string, start: () => Load<Value>): Load<Value> {
    const spares = idle.get(key) ?? []
    idle.set(key, spares)
    const spare = spares.pop() as Load<Value> | undefined
    const load = spare ?? start()
    if (!spare) all.push(load)
    let lent = true
    const release = (): void => {
      if (lent) spares.push(load)
      lent = false
    }
    return Object.create(load, { release: { value: release } })
  }

  return {
    media: loader.media,
    sequence: () => ({ status: 'done', value: playable.peek().sequence, error: undefined, release() {} }),
    rig: (path, role) => lend(`${role} ${path}`, () => loader.rig(path, role)),
    sound: (path) => lend(`sound ${path}`, () => loader.sound(path)),
    releaseAll() {
      for (const load of all.splice(0)) load.release()
    },
  }
}
