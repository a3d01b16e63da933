import type { Line } from '../../components/conversation.js'
import { checkFlag, checkNumber } from '../checks.js'
import type { Core } from '../core.js'
import { isAttended, stateOf } from '../scene/state.js'
import { completeLine, readOn, withStory } from '../story/read-story.js'
import { addToBacklog, NO_LINE, showLine } from './show-line.js'
import { linesOnShow, logOf, talkOf } from './speech.js'
import { choiceWording } from './wording.js'

/** The line that waits for the player, unless it is paused. */
function awaitedLine(core: Core): Line | undefined {
  const [line] = linesOnShow(core)
  return line && isAttended(core, line.entity) && stateOf(core, line.entity).pauses.size === 0 ? line : undefined
}

export function advance(core: Core): void {
  const line = awaitedLine(core)
  if (line?.choices.length === 0) withStory(core, talkOf(core, line), line.complete ? readOn : completeLine)
}

export function choose(core: Core, index: number): void {
  checkNumber('choice', index)
  const line = awaitedLine(core)
  const choice = line?.choices[index]
  if (!choice) return
  withStory(core, talkOf(core, line), (_core, reading) => {
    reading.story.choose(reading.thread, index)
    addToBacklog(core, line, { speaker: null, name: null, ...choiceWording(core, choice, line.entity), choice: true })
    showLine(core, reading.talk, NO_LINE, 'unannounced')
    readOn(core, reading)
  })
}

export function selectChoice(core: Core, index: number): void {
  checkNumber('choice', index)
  const line = awaitedLine(core)
  if (line?.choices[index]) line.selected = index
}

export function setAutoAdvance(core: Core, on: boolean): void {
  checkFlag('on', on)
  logOf(core).autoAdvance = on
}
