const BUTTONS = 'button, a[href], summary, input, select, textarea, label, [role="button"]'
const CONTROLS = `${BUTTONS}, [data-cradl-ignore]`
const NOT_TYPED = new Set(['button', 'checkbox', 'color', 'file', 'image', 'radio', 'range', 'reset', 'submit'])

/** The element that the event began on, even inside a shadow root. */
export function targetOf(event: Event): Element | null {
  const [target] = event.composedPath()
  return target instanceof Element ? target : null
}

/** The button, link or field that the event began in. */
export function buttonOf(event: Event): Element | null {
  return targetOf(event)?.closest(BUTTONS) ?? null
}

export function takesText(element: Element | null): boolean {
  if (element instanceof HTMLInputElement) return !NOT_TYPED.has(element.type)
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable)
}

/** Whether the event began on a piece of the page's own interface that lies inside `surface`. */
export function isOnInterface(event: Event, surface: Element): boolean {
  const path = event.composedPath()
  const inside = path.slice(0, path.indexOf(surface))
  return inside.some((node) => node instanceof Element && (node.matches(CONTROLS) || takesText(node)))
}

/** Whether the focused element has a use of its own for the key, as a button has for Space. */
export function usesKey(element: Element | null, code: string): boolean {
  if (!element) return false
  if (code === 'Space' || code === 'Enter' || code === 'NumpadEnter') return element.matches(CONTROLS)
  return code.startsWith('Arrow') && element.matches('select, input[type="range"], input[type="radio"]')
}
