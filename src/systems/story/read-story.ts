import { directionsIn } from '../../assets/story/direction.js'
import type { StoryLine } from '../../assets/story/port.js'
import { Tags } from '../../common/tags.js'
import { type Conversation, Line } from '../../components/conversation.js'
import { Listening } from '../../components/input.js'
import type { Core } from '../core.js'
import { NO_LINE, noteMood, offerChoices, showLine } from '../dialogue/show-line.js'
import { splitSpeaker } from '../dialogue/wording.js'
import { directionsOf, hurryDirections } from '../directions/direct.js'
import { reportProblem } from '../report.js'
import { attempt } from '../scene/end.js'
import { endRunner } from '../scene/exit.js'
import { isAttended } from '../scene/state.js'
import { actOnTags } from './effects.js'
import { fetchSoundsAhead } from './look-ahead.js'
import { faultIn, linesOf, type Reading, startDirections } from './reading.js'
import { storyFileOf } from './story-file.js'
import { storyToRun } from './story-state.js'

export function checkNotLost({ story, lost }: Conversation): void {
  if (lost) throw new Error(`${story}: it has changed too much to resume the conversation`)
}

/** Opens the conversation's thread, if it has none yet. */
export function readingOf(core: Core, talk: Conversation): Reading {
  const file = storyFileOf(core, talk.story, talk.entity)
  const story = storyToRun(core, file)
  checkNotLost(talk)
  if (talk.thread === null) {
    // Unlike a scene's serial, this stays its own after a restore.
    talk.thread = `t${file.row.threads++}`
    story.open(talk.thread, talk.knot ?? undefined)
    listen(core, talk)
    showLine(core, talk, NO_LINE, 'unannounced')
  }
  return { talk, story, thread: talk.thread }
}

export function listen(core: Core, { entity }: Conversation): void {
  const canSkip = !core.ecs.get(entity, Line)?.choices.length
  if (isAttended(core, entity)) core.ecs.add(Listening, { entity, context: Tags.Conversation, canSkip, turn: 0 })
}

/** Runs the conversation's story. Whatever goes wrong in it fails the scene. */
export function withStory(core: Core, talk: Conversation, run: (core: Core, reading: Reading) => void): void {
  attempt(core, talk.entity, () => run(core, readingOf(core, talk)))
}

/** The next line that has any text, or directs anything. The tags of the blank ones before it act. */
function nextSpoken(core: Core, reading: Reading): StoryLine | null {
  for (const line of linesOf(reading)) {
    if (directionsIn(line) || splitSpeaker(core, line).text !== '') return line
    actOnTags(core, reading.talk, line)
    noteMood(core, reading.talk, line)
  }
  return null
}

/** Goes on to the next line, the next direction that must be waited for, the choices, or the end. */
export function readOn(core: Core, reading: Reading): void {
  const { ecs } = core
  const { talk } = reading
  fetchSoundsAhead(core, talk)
  for (const line of linesOf(reading)) {
    actOnTags(core, talk, line)
    let waits = startDirections(core, reading, line, line.passed ? 'skip' : undefined)
    if (waits && line.passed) waits = !hurryDirections(core, talk.entity, 'skip', false)
    if (waits === undefined && splitSpeaker(core, line).text !== '') {
      showLine(core, talk, line, 'voiced')
      if (core.settings.textSpeed === 0) completeLine(core, reading)
      return
    }
    noteMood(core, talk, line)
    if (waits !== undefined) ecs.remove(talk.entity, Line)
    if (waits) return
  }
  if (stopsAtChoices(core, reading)) return
  ecs.remove(talk.entity, Line)
  // A story ends when its last direction has.
  const underWay = directionsOf(core, talk.entity)
  for (const direction of underWay) direction.awaited = true
  if (underWay.length > 0) return
  ecs.remove(talk.entity, Listening)
  endRunner(core, talk.entity)
}

/** Shows the whole line, and with it any choices that follow. */
export function completeLine(core: Core, reading: Reading): void {
  const { talk, story, thread } = reading
  core.ecs.of(talk.entity, Line).complete = true
  if (!isAttended(core, talk.entity) || !story.choicesAhead(thread)) return
  talk.upcoming = nextSpoken(core, reading)
  if (!talk.upcoming) offerChoices(core, talk, story.choices(thread))
}

/** Offers the choices that the story has come to, if somebody is there to answer. */
export function stopsAtChoices(core: Core, reading: Reading): boolean {
  const { talk, story, thread } = reading
  const choices = story.choices(thread)
  if (choices.length === 0) return false
  if (!isAttended(core, talk.entity)) {
    const cause = 'a conversation in the background cannot ask for a choice, so it ends. Add "input" to its holds'
    if (directionsOf(core, talk.entity).length === 0) reportProblem(core, faultIn(reading, cause))
    return false
  }
  if (!core.ecs.has(talk.entity, Line)) showLine(core, talk, NO_LINE, 'unannounced')
  offerChoices(core, talk, choices)
  return true
}
