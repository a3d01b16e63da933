let root: Document | ShadowRoot | undefined

export function setRoot(element: HTMLElement): void {
  element.classList.add('cradl-editor')
  root = element.getRootNode() as Document | ShadowRoot
}

export function findElement<Found extends HTMLElement>(selector: string): Found | undefined {
  return root?.querySelector<Found>(selector) ?? undefined
}

/** The element that has the keyboard, if it matches. */
export function focusedElement(selector: string): HTMLElement | undefined {
  const element = root?.activeElement
  return element instanceof HTMLElement && element.matches(selector) ? element : undefined
}

/** Whether the event began inside a matching element. Outside a shadow root, `target` would name only its host. */
export function within(event: Event, selector: string): boolean {
  const [target] = event.composedPath()
  return target instanceof Element && target.closest(selector) !== null
}
