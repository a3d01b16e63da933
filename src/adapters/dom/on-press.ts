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
