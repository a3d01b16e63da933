import type { Dialogue } from '../../../components/conversation.js'
import { make, setAttribute, setShown, setVariable } from '../layer.js'
import type { DialogueSource } from './source.js'
import type { DialogueText } from './text.js'
import { createTool } from './tool.js'

/** The buttons for auto-advance, the backlog and skipping. Returns its sync. */
export function createToolbar(
  cradl: DialogueSource,
  parent: HTMLElement,
  openBacklog: () => void,
): (dialogue: Dialogue, text: DialogueText) => void {
  const bar = make('cradl-dialogue-toolbar', parent)
  const auto = createTool(cradl, bar, 'autoAdvance', () => cradl.setAutoAdvance(!cradl.autoAdvance))
  const backlog = createTool(cradl, bar, 'backlog', openBacklog)
  const skip = createTool(cradl, bar, 'skipConversation', () => cradl.dialogue?.playback.skip())

  return (dialogue, text) => {
    setShown(bar, !dialogue.background)
    if (dialogue.background) return
    auto.sync(text.auto, text)
    setAttribute(auto.button, 'aria-pressed', String(cradl.autoAdvance))
    backlog.sync(text.backlog, text)
    skip.sync(text.skip, text)
    setShown(skip.button, dialogue.playback.skippable)
    // Skip never chooses.
    setAttribute(skip.button, 'disabled', dialogue.choices.length > 0 ? '' : null)
    setVariable(skip.button, '--cradl-skip-progress', cradl.input.skipProgress)
  }
}
