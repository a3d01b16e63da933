import type { Line } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { readOn, withStory } from '../story/read-story.js'
import { isLocked } from './choices.js'
import { addToBacklog, NO_LINE, showLine } from './show-line.js'
import { talkOf } from './speech.js'
import { choiceWording } from './wording.js'

export function canTake({ choices }: Line, index: number): boolean {
  return index in choices && !isLocked(choices[index])
}

/** For the player, or for a timer. */
export function takeChoice(core: Core, line: Line, index: number): void {
  const wording = choiceWording(core, line.choices[index], line.entity)
  withStory(core, talkOf(core, line), (_core, reading) => {
    reading.story.choose(reading.thread, index)
    addToBacklog(core, line, { speaker: null, name: null, ...wording, choice: true })
    showLine(core, reading.talk, NO_LINE, 'unannounced')
    readOn(core, reading)
  })
}
