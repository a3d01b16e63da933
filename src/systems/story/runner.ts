import { Conversation, Line } from '../../components/conversation.js'
import type { Core, Runner } from '../core.js'
import { letLinePass } from '../dialogue/pass-time.js'
import { isShelved } from '../save/entity.js'
import { needStory } from './load-stories.js'
import { readingOf, readOn, skipOn } from './read-story.js'
import { resumeConversation } from './resume.js'
import { storyFileOf, storyPath } from './story-file.js'
import { storyToRun } from './story-state.js'

/** Tells a story from a knot on, line by line. It ends itself, since the player's presses move it too. */
export const storyRunner: Runner<Conversation> = {
  plays: 'story',
  component: Conversation,
  start: (_core, { story, knot = null }: { story: string; knot?: string | null }) => ({
    story: storyPath(story),
    knot,
    thread: null,
    lost: false,
    upcoming: null,
    mood: null,
  }),
  load: needStory,
  park: resumeConversation,
  update(core, talk) {
    if (talk.thread === null) readOn(core, readingOf(core, talk))
    else if (core.ecs.has(talk.entity, Line)) letLinePass(core, talk)
    else readOn(core, readingOf(core, talk))
    return Infinity
  },
  finish: (core, talk, why) => why === 'end' || skipOn(core, readingOf(core, talk), why),
  keepsPlace: (_core, { thread, lost }) => thread !== null && !lost,
  describe: (_core, { story, knot }) => `Waits for the conversation ${[story, knot].filter(Boolean).join(', ')}.`,
}

/** As a conversation goes, unless a bookmark is to take it up again. */
export function closeThread(core: Core, { entity, story, thread }: Conversation): void {
  if (thread === null || isShelved(core, entity)) return
  const file = storyFileOf(core, story, entity)
  if (file.script) storyToRun(core, file).close(thread)
}
