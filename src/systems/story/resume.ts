import type { ResumedThread, StoryLine } from '../../assets/story/port.js'
import { type Conversation, Line } from '../../components/conversation.js'
import { PlaybackRequest } from '../../components/playback.js'
import type { Core } from '../core.js'
import { leaveBookmark } from '../scene/bookmarks.js'
import { rootOf, stateOf } from '../scene/state.js'
import { actOnTags } from './effects.js'
import { followThread } from './moved-stories.js'
import { checkNotLost, completeLine, listen, readingOf } from './read-story.js'
import { type Reading, startDirections } from './reading.js'
import { storyFileOf, storyPath } from './story-file.js'
import { storyToRun } from './story-state.js'

/**
 * Takes up a conversation that a save or a bookmark had under way, or whose story has just been edited. With `afresh`,
 * its line appears again and its choices are worked out anew. The line is worded when it next shows.
 */
export function resumeConversation(
  core: Core,
  talk: Conversation,
  afresh = stateOf(core, talk.entity).playedAgain,
): void {
  followThread(core, talk)
  const resumed = talk.thread === null ? undefined : resumeThread(core, talk, talk.thread, afresh)
  if (talk.lost && !afresh) keepPlace(core, talk)
  if (talk.thread === null || (talk.lost && afresh)) {
    startOver(core, talk)
    return
  }
  checkNotLost(talk)
  for (const line of resumed?.missed ?? []) makeUpFor(core, readingOf(core, talk), line)
  const line = core.ecs.get(talk.entity, Line)
  if (line && afresh)
    Object.assign(line, {
      choices: [],
      selected: 0,
      pondered: 0,
      appeared: 0,
      complete: false,
      elapsed: 0,
      voiced: true,
    })
  if (line && resumed) renewLine(core, talk, line, resumed)
  listen(core, talk)
}

/** A line that a patch has moved behind the player still has its effects, as a skipped one does. */
function makeUpFor(core: Core, reading: Reading, line: StoryLine): void {
  actOnTags(core, reading.talk, line, 'skip')
  startDirections(core, reading, line, 'skip')
}

function resumeThread(core: Core, talk: Conversation, thread: string, afresh: boolean): ResumedThread | undefined {
  const file = storyFileOf(core, talk.story, talk.entity)
  const story = file.script && storyToRun(core, file)
  if (!story || file.lost.includes(thread)) talk.lost = true
  else if (story.resume) {
    const resumed = story.resume(thread, afresh)
    talk.lost = !resumed
    return resumed
  }
  return undefined
}

/** The scene is about to fail. A later patch may give its thread a place again, for its next play. */
function keepPlace(core: Core, { entity }: Conversation): void {
  const scene = rootOf(core, entity)
  if (core.ecs.of(scene, PlaybackRequest).runsOn) leaveBookmark(core, scene, false)
}

/** From where the pack now starts it. */
function startOver(core: Core, talk: Conversation): void {
  const { ecs } = core
  const file = storyFileOf(core, talk.story, talk.entity)
  if (talk.thread !== null && file.script) storyToRun(core, file).close(talk.thread)
  const { story = talk.story, knot = null } = ecs.get(talk.entity, PlaybackRequest)?.definition ?? {
    knot: file.movedKnots.get(talk.knot ?? '') ?? talk.knot,
  }
  Object.assign(talk, { story: storyPath(story), knot, thread: null, lost: false, upcoming: null })
  ecs.remove(talk.entity, Line)
}

/** Puts the line and its choices as the story now has them. With no line left, the conversation reads on. */
function renewLine(core: Core, talk: Conversation, line: Line, { line: last }: ResumedThread): void {
  const { source, choices, selected } = line
  const isBare = source.text === ''
  if (talk.upcoming) {
    if (last !== undefined) talk.upcoming = last
    return
  }
  if (last === null && !isBare) {
    core.ecs.remove(talk.entity, Line)
    return
  }
  if (last && !isBare) Object.assign(line, { source: last }, last.text !== source.text && { line: 0 })
  line.choices = []
  if (line.complete || isBare) completeLine(core, readingOf(core, talk))
  line.selected = Math.max(
    0,
    line.choices.findIndex(({ text }) => text === choices[selected]?.text),
  )
  if (isBare && line.choices.length === 0) core.ecs.remove(talk.entity, Line)
}
