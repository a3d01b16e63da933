import type { ConversationsApi } from '../systems/conversation/api.js'
import type { ConversationRuntime } from '../systems/conversation/state.js'
import type { Runtime } from '../systems/runtime.js'

/** As the player sees it, so the speaker is translated like a subtitle's. */
export function dialogueOf(cradl: object): { speaker: string | null; text: string; choices: readonly string[] } | null {
  const { dialogue } = cradl as Partial<ConversationsApi>
  return dialogue ? { speaker: dialogue.name, text: dialogue.text, choices: dialogue.choices } : null
}

/** Each story keeps one entity for good. */
export function storyCountOf(runtime: Runtime): number {
  return (runtime as Partial<ConversationRuntime>).stories
    ? (runtime as ConversationRuntime).tables.StoryState.rows.length
    : 0
}
