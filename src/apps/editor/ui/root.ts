export function setRoot(element: HTMLElement): void {
  element.classList.add('cradl-editor')
}

export function findElement<Found extends HTMLElement>(selector: string): Found | undefined {
  return document.querySelector<Found>(selector) ?? undefined
}

/** The element that has the keyboard, if it matches. */
export function focusedElement(selector: string): HTMLElement | undefined {
  const element = document.activeElement
  return element instanceof HTMLElement && element.matches(selector) ? element : undefined
}

/** Whether the event began inside a matching element. */
export function within({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null
}
