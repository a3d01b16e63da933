import { sentences } from './answer.js'
import type { Inspected } from './inspected.js'

export interface ConversationReport {
  readonly title: string
  /** What it needs in order to go on. */
  readonly state: string
  readonly notes: readonly string[]
}

export function describeConversations({ dialogues = [] }: Inspected): ConversationReport[] {
  return dialogues.map(({ playback, background, name, text, tags, complete, choices, voice, paused }) => {
    const awaited = choices.length > 0 ? 'waits for a choice' : background ? 'goes on by itself' : 'waits for advance'
    return {
      title: `Conversation: ${playback.id}`,
      state: paused ? 'paused' : complete ? awaited : 'text is appearing',
      notes: sentences(
        text !== '' && (name ? `${name}: ${text}` : text),
        ...choices.map((choice, index) => `Choice ${index}: ${choice}`),
        tags.length > 0 && `Tags: ${tags.join(', ')}`,
        voice && `Voice: ${voice.path} (${voice.load?.status ?? 'failed'})`,
      ),
    }
  })
}
