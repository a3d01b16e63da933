import { Conversation } from '../../components/conversation.js'
import type { Core, Runner } from '../core.js'
import { isShelved } from '../save/entity.js'
import { needStory } from './load-stories.js'
import { fetchSoundsAhead, needOpeningSounds } from './look-ahead.js'
import { hasMovedKnots } from './moved-knots.js'
import { readingOf } from './read-story.js'
import { resumeConversation } from './resume.js'
import { runStory } from './run-story.js'
import { skipOn } from './skip-story.js'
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
  load(core, scene, definition: { story: string; knot?: string }) {
    const askedForAll = needStory(core, scene, definition) && hasMovedKnots(core, scene, definition.story)
    needOpeningSounds(core, scene, definition.story, definition.knot)
    return askedForAll
  },
  park(core, talk) {
    resumeConversation(core, talk)
    fetchSoundsAhead(core, talk)
  },
  update(core, talk, seconds) {
    runStory(core, talk, seconds)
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
