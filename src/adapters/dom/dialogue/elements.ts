export function makeTag<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  parent: Element,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  element.className = className
  parent.append(element)
  return element
}

/** Touches the DOM only on a change. Null removes the attribute. */
export function setAttribute(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return
  if (value === null) element.removeAttribute(name)
  else element.setAttribute(name, value)
}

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
