import type { Dialogue } from '../../../components/conversation.js'
import { makeTag } from '../layer.js'
import type { DialogueSource } from './source.js'

/**
 * Acts on a click only if its press began on the element while `stateOf` gave the same. So a press never reaches what
 * came up beneath it, such as the next line or a choice.
 */
export function onPress(element: HTMLElement, stateOf: () => unknown, act: () => void): void {
  const unpressed = {}
  let pressedIn: unknown = unpressed
  element.addEventListener('pointerdown', () => (pressedIn = stateOf()))
  element.addEventListener('click', (event) => {
    // A click from a key or a screen reader has no count, and no press before it.
    const meant = event.detail === 0 || pressedIn === stateOf()
    pressedIn = unpressed
    if (meant) act()
  })
  // A button that took the focus would keep Space and Enter from the game.
  element.addEventListener('mousedown', (event) => event.preventDefault())
  element.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault())
}

export function makeButton(className: string, parent: Element, stateOf: () => unknown, act: () => void): HTMLElement {
  const button = makeTag('button', className, parent)
  button.type = 'button'
  onPress(button, stateOf, act)
  return button
}

export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement)
}

/** Marks the ends at which a scrolling element hides something, since a phone shows no scroll bar at rest. */
export function markOverflow(element: HTMLElement, marked = element): void {
  const { scrollTop, scrollHeight, clientHeight } = element
  marked.toggleAttribute('data-more-above', scrollTop > 2)
  marked.toggleAttribute('data-more-below', scrollHeight - clientHeight - scrollTop > 2)
}

/** Under a game's own menu, clicks rest as keys do. */
export function isUnderMenu({ input }: DialogueSource, { playback }: Dialogue): boolean {
  return playback.foreground && input.context !== playback.tag
}
