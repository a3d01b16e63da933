import { Tags } from '../../common/tags.js'
import { Line } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { listenerIn } from '../input/context.js'
import { noteAiming } from '../input/press-runs.js'
import { emit } from '../report.js'
import { foregroundScene, stateOf } from '../scene/state.js'
import { advance, choose, selectChoice } from './actions.js'
import { openChoiceFrom } from './choices.js'
import { logOf } from './speech.js'

/**
 * Acts on this tick's presses, against what the last tick showed. A press is fresh for one tick and takes one step, so
 * none both starts a conversation and advances it, or both completes a line and chooses.
 */
export function readDialogueInput(core: Core): void {
  const { input, ecs } = core
  const log = logOf(core)
  const listening = input.mapped === Tags.Conversation && listenerIn(core, foregroundScene(core))
  if (!listening) return
  const presses = input.controls.filter(({ fresh, spent }) => fresh && !spent)
  const pressed = input.actions
    .filter(
      ({ context, binding }) => context === input.mapped && presses.some(({ name }) => binding.controls.includes(name)),
    )
    .map(({ name }) => name)

  if (stateOf(core, listening.entity).pauses.size > 0) {
    // They are for whatever paused it, such as a backlog, and must not also act once that has resumed it.
    for (const press of presses) press.spent = true
    for (const action of pressed) emit(core, { type: 'action', action, context: Tags.Conversation })
    return
  }
  if (pressed.includes('autoAdvance')) log.autoAdvance = !log.autoAdvance
  const line = ecs.get(listening.entity, Line)
  if (!line) return
  if (line.choices.length === 0) {
    if (pressed.includes('advance') || pressed.includes('confirm')) advance(core)
  } else if (pressed.includes('confirm')) {
    if (line.unread === 0) choose(core, line.selected)
  } else if (pressed.includes('nextChoice') || pressed.includes('previousChoice')) {
    const step = pressed.includes('nextChoice') ? 1 : -1
    selectChoice(core, openChoiceFrom(line.choices, line.selected + step, step))
    noteAiming(core)
  }
}
