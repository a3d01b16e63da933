import type { Line } from '../../components/conversation.js'
import { checkFlag, checkNumber } from '../checks.js'
import type { Core } from '../core.js'
import { isAttended, stateOf } from '../scene/state.js'
import { completeLine, readOn, withStory } from '../story/read-story.js'
import { linesOnShow, logOf, talkOf } from './speech.js'
import { canTake, takeChoice } from './take-choice.js'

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
  if (line && canTake(line, index)) takeChoice(core, line, index)
}

export function selectChoice(core: Core, index: number): void {
  checkNumber('choice', index)
  const line = awaitedLine(core)
  if (line && canTake(line, index)) line.selected = index
}

export function setAutoAdvance(core: Core, on: boolean): void {
  checkFlag('on', on)
  logOf(core).autoAdvance = on
}
