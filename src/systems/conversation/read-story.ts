import { formatFault } from '../../assets/fault.js'
import type { Story, StoryLine } from '../../assets/story/port.js'
import type { Conversation } from '../../components/conversation.js'
import { failPlayback } from '../playback/ending.js'
import { endWait } from '../playback/waits.js'
import { messageOf, reportProblem } from '../report.js'
import { entryAt } from '../runtime.js'
import { slotOf } from './load-stories.js'
import { addToBacklog, fireCues, showLine, stageTags } from './show-line.js'
import { type ConversationRuntime, isInBackground } from './state.js'
import { storyToRun } from './story-state.js'
import { stopVoice } from './voice.js'
import { splitSpeaker, wordingOf } from './wording.js'

/** How many lines, blank or skipped, may go by without one for the player. */
const MOST_LINES = 10_000

export function describeLost({ story }: Conversation): string {
  return `${story}: it has changed too much to resume the conversation`
}

/** Runs the conversation's story. Whatever goes wrong in it fails the playback. */
export function withStory(runtime: ConversationRuntime, talk: Conversation, run: (story: Story) => void): void {
  const entry = entryAt(runtime, talk)
  try {
    const story = storyToRun(runtime, slotOf(runtime, talk.story, entry))
    if (talk.lost) throw new Error(describeLost(talk))
    run(story)
  } catch (error) {
    failPlayback(runtime, entry, messageOf(error))
  }
}

/** The lines up to the next choices, or to the end. */
function* linesOf(story: Story, talk: Conversation): Generator<StoryLine> {
  for (let count = 0; count < MOST_LINES; count++) {
    const line = talk.upcoming ?? story.next(talk.thread)
    talk.upcoming = null
    if (!line) return
    yield line
  }
  const position = story.position?.() ?? { file: talk.story, place: '' }
  throw new Error(formatFault({ ...position, cause: `the story runs on without end, for over ${MOST_LINES} lines` }))
}

/** The next line that has any text. The tags of the blank ones before it act. */
function nextSpoken(runtime: ConversationRuntime, talk: Conversation, story: Story): StoryLine | null {
  for (const line of linesOf(story, talk)) {
    if (splitSpeaker(runtime, line).text !== '') return line
    fireCues(runtime, talk, line)
    stageTags(runtime, talk, line)
  }
  return null
}

/** Shows the next line, or else the choices, or else ends the wait. */
export function readOn(runtime: ConversationRuntime, talk: Conversation, story: Story): void {
  const line = nextSpoken(runtime, talk, story)
  if (!line) {
    offerChoicesOrEnd(runtime, talk, story)
    return
  }
  fireCues(runtime, talk, line)
  showLine(runtime, talk, line, true)
  if (runtime.settings.textSpeed === 0) completeLine(runtime, talk, story)
}

/** Shows the whole line, and with it any choices that follow. */
export function completeLine(runtime: ConversationRuntime, talk: Conversation, story: Story): void {
  talk.complete = true
  if (isInBackground(entryAt(runtime, talk)) || !story.choicesAhead(talk.thread)) return
  talk.upcoming = nextSpoken(runtime, talk, story)
  if (!talk.upcoming) talk.choices = story.choices(talk.thread)
}

/** Runs on to the next choices, which show with the line before them, or else to the end. */
export function skipOn(runtime: ConversationRuntime, talk: Conversation, story: Story): void {
  let last: StoryLine | undefined
  const passOver = (line?: StoryLine): void =>
    line && addToBacklog(runtime, talk, { ...wordingOf(runtime, line), choice: false })
  talk.voiced = false
  stopVoice(runtime, entryAt(runtime, talk))
  for (const line of linesOf(story, talk)) {
    fireCues(runtime, talk, line)
    if (splitSpeaker(runtime, line).text === '') continue
    passOver(last)
    last = line
  }
  if (last && story.choices(talk.thread).length > 0) showLine(runtime, talk, last, false)
  else passOver(last)
  offerChoicesOrEnd(runtime, talk, story)
}

function offerChoicesOrEnd(runtime: ConversationRuntime, talk: Conversation, story: Story): void {
  const entry = entryAt(runtime, talk)
  talk.complete = true
  talk.choices = story.choices(talk.thread)
  if (talk.choices.length > 0) {
    if (!isInBackground(entry)) return
    const cause = 'a conversation in the background cannot ask for a choice, so it ends. Add "input" to its holds'
    reportProblem(runtime, formatFault({ ...(story.position?.() ?? { file: talk.story, place: '' }), cause }))
  }
  endWait(runtime, entry)
}
