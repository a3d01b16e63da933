import type { Dialogue } from '../../../components/conversation.js'
import { make, setAttribute, setShown, setVariable } from '../layer.js'
import { drawText } from '../styled-text.js'
import { holdsFocus, makeButton, markOverflow } from './elements.js'
import type { DialogueSource } from './source.js'
import { type DialogueText, directionOf } from './text.js'

/** How much of its height the list scrolls for a press on one of its arrows. */
const SCROLL_SHARE = 0.7

/** A button for each choice. Keys and gamepads move the selection in the install, and this shows it. Returns its sync. */
export function createChoices(
  cradl: DialogueSource,
  parent: HTMLElement,
): (dialogue: Dialogue, text: DialogueText) => void {
  const frame = make('cradl-dialogue-choices', parent)
  const timer = make('cradl-dialogue-timer', frame)
  const list = make('cradl-dialogue-list', frame)
  list.role = 'group'
  for (const way of [-1, 1]) {
    const scroll = (): void => list.scrollBy(0, way * list.clientHeight * SCROLL_SHARE)
    const arrow = makeButton('cradl-dialogue-more', frame, () => way, scroll)
    arrow.dataset.way = way < 0 ? 'above' : 'below'
    // Keys and screen readers reach every choice without it.
    arrow.tabIndex = -1
    arrow.ariaHidden = 'true'
  }
  let buttons: HTMLElement[] = []
  let drawn = ''
  let selected = -1
  let height = 0

  function makeChoice({ choices, choiceSpans, choiceLocked, timer }: Dialogue, index: number): HTMLElement {
    const button = makeButton(
      'cradl-dialogue-choice',
      list,
      () => cradl.dialogue?.line,
      () => cradl.choose(index),
    )
    drawText(make('cradl-dialogue-label', button), choices[index], choiceSpans[index])
    button.dir = directionOf(choices[index]) ?? ''
    setAttribute(button, 'aria-disabled', choiceLocked[index] ? 'true' : null)
    button.toggleAttribute('data-timed', timer?.choice === index)
    const select = (): void => {
      if (index !== selected) cradl.selectChoice(index)
    }
    // A choice that comes up under a resting mouse leaves the selection alone, and so does a finger that scrolls.
    button.addEventListener('pointermove', ({ pointerType }) => pointerType !== 'touch' && select())
    button.addEventListener('focus', select)
    return button
  }

  /** With a little of its neighbours, clear of the arrows. `scrollIntoView` would scroll the host's page too. */
  function scrollTo({ offsetTop, offsetHeight }: HTMLElement): void {
    const margin = Math.max(0, Math.min(offsetHeight * 0.6, (height - offsetHeight) / 2))
    list.scrollTop = Math.min(offsetTop - margin, Math.max(list.scrollTop, offsetTop + offsetHeight + margin - height))
  }

  return (dialogue, text) => {
    const focused = holdsFocus(list)
    setShown(frame, dialogue.choices.length > 0)
    setAttribute(list, 'aria-label', text.choices)
    setShown(timer, Boolean(dialogue.timer))
    if (dialogue.timer) setVariable(timer, '--cradl-timer', dialogue.timer.left / dialogue.timer.seconds)
    const wanted = JSON.stringify([dialogue.line, dialogue.choices, dialogue.choiceLocked])
    if (wanted !== drawn) {
      drawn = wanted
      list.replaceChildren()
      buttons = dialogue.choices.map((_, index) => makeChoice(dialogue, index))
      selected = -1
    }
    const button = buttons[dialogue.selected]
    if (!button) return
    if (dialogue.selected !== selected || height !== list.clientHeight) {
      buttons[selected]?.removeAttribute('aria-current')
      button.setAttribute('aria-current', 'true')
      selected = dialogue.selected
      height = list.clientHeight
      if (focused) button.focus({ preventScroll: true })
      scrollTo(button)
    }
    markOverflow(list, frame)
  }
}
