import type { Dialogue } from '../../../components/conversation.js'
import { makeTag } from '../layer.js'
import { onPress } from '../on-press.js'
import type { DialogueSource } from './source.js'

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
