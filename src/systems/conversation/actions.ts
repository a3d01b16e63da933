import type { Conversation } from '../../components/conversation.js'
import { checkFlag, checkNumber } from '../checks.js'
import { isRunning } from '../playback/entry.js'
import { entryAt } from '../runtime.js'
import { completeLine, readOn, withStory } from './read-story.js'
import { addToBacklog, NO_LINE, showLine } from './show-line.js'
import { type ConversationRuntime, conversationsOnShow, isInBackground } from './state.js'
import { choiceText } from './wording.js'

export { setStoryVariable } from './story-handle.js'

/** The conversation that waits for the player, unless it is paused. */
function listening(runtime: ConversationRuntime): Conversation | undefined {
  const [talk] = conversationsOnShow(runtime)
  return talk && !isInBackground(entryAt(runtime, talk)) && isRunning(entryAt(runtime, talk)) ? talk : undefined
}

export function advance(runtime: ConversationRuntime): void {
  const talk = listening(runtime)
  if (!talk || talk.choices.length > 0) return
  withStory(runtime, talk, (story) => (talk.complete ? readOn : completeLine)(runtime, talk, story))
}

export function choose(runtime: ConversationRuntime, index: number): void {
  checkNumber('choice', index)
  const talk = listening(runtime)
  const choice = talk?.choices[index]
  if (!choice) return
  withStory(runtime, talk, (story) => {
    story.choose(talk.thread, index)
    addToBacklog(runtime, talk, { speaker: null, name: null, text: choiceText(runtime, choice), choice: true })
    showLine(runtime, talk, NO_LINE, false)
    readOn(runtime, talk, story)
  })
}

export function selectChoice(runtime: ConversationRuntime, index: number): void {
  checkNumber('choice', index)
  const talk = listening(runtime)
  if (talk?.choices[index]) talk.selected = index
}

export function setAutoAdvance({ log }: ConversationRuntime, on: boolean): void {
  checkFlag('on', on)
  log.autoAdvance = on
}
