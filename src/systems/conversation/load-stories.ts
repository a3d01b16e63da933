import type { Load } from '../../assets/loader-port.js'
import { resolvePath } from '../../assets/paths.js'
import { failureOf, releaseLoad, startLoad } from '../loads.js'
import type { PlaybackEntry, SceneAssets } from '../playback/entry.js'
import { assetsAhead } from '../playback/load-ahead.js'
import { storiesOf } from '../playback/scene-assets.js'
import { reportProblem } from '../report.js'
import { entryAt } from '../runtime.js'
import { UNMOUNTED } from '../singletons.js'
import type { ConversationRuntime, StorySlot } from './state.js'
import { mountStory, storeState, storyToRead } from './story-state.js'

const LOADED: Load<unknown> = { status: 'done', value: undefined, error: undefined, release() {} }

/** One file has one state, however its path is spelt. */
export function storyPath(written: string): string {
  return resolvePath('', written)
}

/** The story's slot, or for a rehearsal a copy of it. It is made if need be. */
export function slotOf(runtime: ConversationRuntime, written: string, entry?: PlaybackEntry): StorySlot {
  const path = storyPath(written)
  const rehearsal = entry?.request.kind === 'rehearsal' ? entry : null
  const find = (owner: PlaybackEntry | null): StorySlot | undefined =>
    runtime.stories.find((slot) => slot.row.path === path && slot.rehearsal === owner)
  const found = find(rehearsal)
  if (found) return found
  const original = find(null)
  if (original) storeState(original)
  const slot: StorySlot = {
    row: { path, state: null, ahead: false, writes: [], ...original?.row, entity: UNMOUNTED },
    loader: rehearsal?.assets.loader ?? runtime.loader,
    rehearsal,
    load: null,
    script: null,
    story: null,
    requested: false,
    onSettled: [],
    functions: original?.functions ?? new Map(),
    observers: new Set(),
  }
  runtime.stories.push(slot)
  mountStory(runtime, slot)
  return slot
}

export function startStoryLoad(runtime: ConversationRuntime, slot: StorySlot): void {
  const { loader, row } = slot
  slot.load ??= startLoad(runtime, row.path, () => {
    if (!loader.story) throw new Error('it cannot load a story')
    return loader.story(row.path, runtime.engine)
  })
}

/** For the host or a save. */
export function requestStory(runtime: ConversationRuntime, path: string): StorySlot {
  const slot = slotOf(runtime, path)
  if (slot.script) return slot
  slot.requested = true
  startStoryLoad(runtime, slot)
  takeScript(runtime, slot)
  return slot
}

/** For a playback, which polls it. */
export function loadStory(runtime: ConversationRuntime, assets: SceneAssets, path: string): Load<unknown> {
  const loading = runtime.tables.PlaybackLoad.rows.find((row) => entryAt(runtime, row).assets === assets)
  const slot = slotOf(runtime, path, loading && entryAt(runtime, loading))
  if (!slot.script) startStoryLoad(runtime, slot)
  takeScript(runtime, slot)
  return slot.load ?? LOADED
}

function takeScript(runtime: ConversationRuntime, slot: StorySlot): void {
  if (slot.load?.status !== 'done') return
  storeState(slot)
  slot.script = slot.load.value ?? null
  slot.story = null
  settleLoad(runtime, slot)
}

export function settleLoad(runtime: ConversationRuntime, slot: StorySlot, cause?: string): void {
  const { load } = slot
  slot.load = null
  slot.requested = false
  releaseLoad(runtime, slot.row.path, load)
  for (const settle of slot.onSettled.splice(0)) settle(cause)
}

/** Runs after the playbacks have polled. A load that failed, or that nobody waits for, is tried afresh the next time. */
export function loadStories(runtime: ConversationRuntime): void {
  const { stories } = runtime
  for (let index = 0; index < stories.length; index++) {
    const slot = stories[index]
    takeScript(runtime, slot)
    storyToRead(runtime, slot)
    if (slot.load?.status === 'failed') {
      const cause = failureOf(slot.row.path, slot.load)
      if (slot.requested) reportProblem(runtime, `A story could not be loaded: ${cause}`)
      settleLoad(runtime, slot, cause)
    } else if (slot.load && !slot.requested && !isAwaited(runtime, slot)) settleLoad(runtime, slot)
  }
}

function isAwaited(runtime: ConversationRuntime, { row }: StorySlot): boolean {
  const loading = runtime.tables.PlaybackLoad.rows.map((playback) => entryAt(runtime, playback).assets)
  return [...loading, ...assetsAhead(runtime)].flatMap(storiesOf).some((path) => storyPath(path) === row.path)
}

/** After an edit. Each story runs on as it was until its new text has come, and then keeps its state. */
export function reloadStories(runtime: ConversationRuntime): void {
  for (const slot of runtime.stories.filter(({ script, rehearsal }) => script && !rehearsal)) {
    settleLoad(runtime, slot)
    slot.requested = true
    startStoryLoad(runtime, slot)
  }
}
