import type { Dialogue } from '../../../components/conversation.js'
import { make, setShown } from '../layer.js'
import { holdsFocus, makeButton, setAttribute } from './elements.js'
import type { DialogueSource } from './source.js'
import { type DialogueText, directionOf } from './text.js'

/** A button for each choice. Keys and gamepads move the selection in the install, and this shows it. Returns its sync. */
export function createChoices(
  cradl: DialogueSource,
  parent: HTMLElement,
): (dialogue: Dialogue, text: DialogueText) => void {
  const list = make('cradl-dialogue-choices', parent)
  list.role = 'group'
  let buttons: HTMLElement[] = []
  let selected = -1

  function makeChoice(choice: string, index: number): HTMLElement {
    const button = makeButton(
      'cradl-dialogue-choice',
      list,
      () => cradl.dialogue?.line,
      () => cradl.choose(index),
    )
    button.textContent = choice
    button.dir = directionOf(choice) ?? ''
    const select = (): void => {
      if (index !== selected) cradl.selectChoice(index)
    }
    // A choice that comes up under a resting mouse leaves the selection alone.
    button.addEventListener('pointermove', select)
    button.addEventListener('focus', select)
    return button
  }

  return ({ choices, selected: wanted }, text) => {
    const focused = holdsFocus(list)
    setShown(list, choices.length > 0)
    setAttribute(list, 'aria-label', text.choices)
    if (choices.length !== buttons.length || choices.some((choice, index) => choice !== buttons[index].textContent)) {
      list.replaceChildren()
      buttons = choices.map(makeChoice)
      selected = -1
    }
    const button = buttons[wanted]
    if (wanted === selected || !button) return
    buttons[selected]?.removeAttribute('aria-current')
    button.setAttribute('aria-current', 'true')
    selected = wanted
    if (focused) button.focus({ preventScroll: true })
    // `scrollIntoView` would scroll the host's page too.
    const below = button.offsetTop + button.offsetHeight - list.clientHeight
    list.scrollTop = Math.min(button.offsetTop, Math.max(list.scrollTop, below))
  }
}
