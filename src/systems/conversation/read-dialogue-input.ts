import { Tags } from '../../common/tags.js'
import { emit } from '../report.js'
import { advance, choose, selectChoice } from './actions.js'
import type { ConversationRuntime } from './state.js'

/**
 * Acts on this tick's presses, against what the last tick showed. A press is fresh for one tick and takes one step, so
 * none both starts a conversation and advances it, or both completes a line and chooses.
 */
export function readDialogueInput(runtime: ConversationRuntime): void {
  const { input, foreground, tables, log } = runtime
  const talk = input.mapped === Tags.Conversation && foreground && tables.Conversation.get(foreground.request.entity)
  if (!talk) return
  const presses = input.controls.filter(({ fresh, spent }) => fresh && !spent)
  const pressed = input.actions
    .filter(
      ({ context, binding }) => context === input.mapped && presses.some(({ name }) => binding.controls.includes(name)),
    )
    .map(({ name }) => name)

  if (foreground.playhead.pauses.size > 0) {
    // They are for whatever paused it, such as a backlog, and must not also act once that has resumed it.
    for (const press of presses) press.spent = true
    for (const action of pressed) emit(runtime, { type: 'action', action, context: Tags.Conversation })
    return
  }
  if (pressed.includes('autoAdvance')) log.autoAdvance = !log.autoAdvance
  const count = talk.choices.length
  if (count === 0) {
    if (pressed.includes('advance') || pressed.includes('confirm')) advance(runtime)
  } else if (pressed.includes('confirm')) choose(runtime, talk.selected)
  else if (pressed.includes('nextChoice')) selectChoice(runtime, (talk.selected + 1) % count)
  else if (pressed.includes('previousChoice')) selectChoice(runtime, (talk.selected + count - 1) % count)
}
