import type { Conversation, StoryState } from '../../components/conversation.js'
import type { EntityData } from '../../components/walk.js'
import { isCount, isFlag, isText, isTime, listOf, orNull, type SavedFields, shapeOf } from '../save/fields.js'
import { requestStory, slotOf } from './load-stories.js'
import type { ConversationRuntime } from './state.js'
import { mountStory, storeState } from './story-state.js'

const isLine = shapeOf({ text: isText, tags: listOf(isText) })

export const CONVERSATION_SAVED = {
  StoryState: {
    path: isText,
    state: orNull(isText),
    writes: listOf((write) => Array.isArray(write) && isText(write[0])),
    ahead: null,
  } satisfies SavedFields<StoryState>,
  Conversation: {
    story: isText,
    thread: isText,
    lost: isFlag,
    source: isLine,
    choices: listOf(isLine),
    upcoming: orNull(isLine),
    selected: isCount,
    appeared: isTime,
    complete: isFlag,
    elapsed: isTime,
    voiced: isFlag,
    mood: orNull(shapeOf({ speaker: isText, name: isText })),
    line: null,
    wording: null,
    length: null,
    voiceWaited: null,
  } satisfies SavedFields<Conversation>,
}

export function storeStories(runtime: ConversationRuntime): void {
  for (const slot of runtime.stories) {
    mountStory(runtime, slot)
    storeState(slot)
  }
}

/** Each story takes its state when it is next read, by which time its conversations are back too. */
export function restoreStories(runtime: ConversationRuntime, entities: readonly EntityData[]): void {
  runtime.log.backlog.length = 0
  const saved = entities.flatMap(({ StoryState }) => (StoryState as unknown as StoryState | undefined) ?? [])
  for (const slot of runtime.stories) {
    const { state = null } = saved.find(({ path }) => path === slot.row.path) ?? {}
    // A story that the save had not begun starts afresh.
    if (state === null) slot.story = null
    Object.assign(slot.row, { state, ahead: false, writes: [] })
  }
  for (const { path, state, writes } of saved) {
    Object.assign(slotOf(runtime, path).row, { state, writes })
    requestStory(runtime, path)
  }
}
