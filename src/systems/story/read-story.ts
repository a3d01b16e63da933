import { formatFault } from '../../assets/fault.js'
import type { Story, StoryLine } from '../../assets/story/port.js'
import { Tags } from '../../common/tags.js'
import { type Conversation, Line } from '../../components/conversation.js'
import { Listening } from '../../components/input.js'
import type { Core } from '../core.js'
import { addToBacklog, NO_LINE, noteMood, offerChoices, showLine } from '../dialogue/show-line.js'
import { silence } from '../dialogue/voice.js'
import { splitSpeaker, wordingOf } from '../dialogue/wording.js'
import { reportProblem } from '../report.js'
import { attempt } from '../scene/end.js'
import { endRunner } from '../scene/exit.js'
import { isAttended } from '../scene/state.js'
import { actOnTags } from './effects.js'
import { storyFileOf } from './story-file.js'
import { storyToRun } from './story-state.js'

/** How many lines, blank or skipped, may go by without one for the player. */
const MOST_LINES = 10_000

/** One conversation's way into its story. */
export interface Reading {
  readonly talk: Conversation
  readonly story: Story
  readonly thread: string
}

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
  if (isAttended(core, entity)) core.ecs.add(Listening, { entity, context: Tags.Conversation, canSkip })
}

/** Runs the conversation's story. Whatever goes wrong in it fails the scene. */
export function withStory(core: Core, talk: Conversation, run: (core: Core, reading: Reading) => void): void {
  attempt(core, talk.entity, () => run(core, readingOf(core, talk)))
}

function faultIn({ story, talk }: Reading, cause: string): string {
  return formatFault({ ...(story.position?.() ?? { file: talk.story, place: '' }), cause })
}

/** The lines up to the next choices, or to the end. */
function* linesOf(reading: Reading): Generator<StoryLine> {
  const { talk, story, thread } = reading
  for (let count = 0; count < MOST_LINES; count++) {
    const line = talk.upcoming ?? story.next(thread)
    talk.upcoming = null
    if (!line) return
    yield line
  }
  throw new Error(faultIn(reading, `the story runs on without end, for over ${MOST_LINES} lines`))
}

/** The next line that has any text. The tags of the blank ones before it act. */
function nextSpoken(core: Core, reading: Reading): StoryLine | null {
  for (const line of linesOf(reading)) {
    if (splitSpeaker(core, line).text !== '') return line
    actOnTags(core, reading.talk, line)
    noteMood(core, reading.talk, line)
  }
  return null
}

/** Shows the next line, or else the choices, or else ends the conversation. */
export function readOn(core: Core, reading: Reading): void {
  const { talk } = reading
  const line = nextSpoken(core, reading)
  if (line) {
    actOnTags(core, talk, line)
    showLine(core, talk, line, 'voiced')
    if (core.settings.textSpeed === 0) completeLine(core, reading)
  } else if (!stopsAtChoices(core, reading)) {
    core.ecs.remove(talk.entity, Line)
    core.ecs.remove(talk.entity, Listening)
    endRunner(core, talk.entity)
  }
}

/** Shows the whole line, and with it any choices that follow. */
export function completeLine(core: Core, reading: Reading): void {
  const { talk, story, thread } = reading
  core.ecs.of(talk.entity, Line).complete = true
  if (!isAttended(core, talk.entity) || !story.choicesAhead(thread)) return
  talk.upcoming = nextSpoken(core, reading)
  if (!talk.upcoming) offerChoices(core, talk, story.choices(thread))
}

/** Runs on to the next choices, which show with the line before them. True if it has come to the end instead. */
export function skipOn(core: Core, reading: Reading, why: 'skip' | 'leave'): boolean {
  const { talk, story, thread } = reading
  let last: StoryLine | undefined
  const passOver = (line?: StoryLine): void =>
    line && addToBacklog(core, talk, { ...wordingOf(core, line, talk.entity), choice: false })
  silence(core, talk.entity)
  for (const line of linesOf(reading)) {
    actOnTags(core, talk, line, why)
    if (splitSpeaker(core, line).text === '') continue
    passOver(last)
    last = line
  }
  if (last && story.choices(thread).length > 0) showLine(core, talk, last, why === 'skip' ? 'unvoiced' : 'unannounced')
  else passOver(last)
  if (stopsAtChoices(core, reading)) return false
  core.ecs.remove(talk.entity, Line)
  return true
}

function stopsAtChoices(core: Core, reading: Reading): boolean {
  const { talk, story, thread } = reading
  const choices = story.choices(thread)
  if (choices.length === 0) return false
  if (!core.ecs.has(talk.entity, Line)) showLine(core, talk, NO_LINE, 'unannounced')
  if (isAttended(core, talk.entity)) offerChoices(core, talk, choices)
  else
    reportProblem(
      core,
      faultIn(
        reading,
        'a conversation in the background cannot ask for a choice, so it ends. Add "input" to its holds',
      ),
    )
  return isAttended(core, talk.entity)
}
