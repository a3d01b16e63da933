import { type Conversation, Line } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { stateOf } from '../scene/state.js'
import { listen, readingOf } from './read-story.js'

/** Takes up a conversation that a save or a bookmark had under way. Its line is worded when it next shows. */
export function resumeConversation(core: Core, talk: Conversation): void {
  const line = core.ecs.get(talk.entity, Line)
  if (line && stateOf(core, talk.entity).playedAgain) {
    const { story, thread } = readingOf(core, talk)
    story.resume?.(thread, true)
    Object.assign(line, { choices: [], selected: 0, appeared: 0, complete: false, elapsed: 0, voiced: true })
  }
  listen(core, talk)
}
