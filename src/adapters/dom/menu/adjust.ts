/** Steps a slider or a list, as its own arrow keys would. Returns false for any other item. */
export function adjust(item: HTMLElement, step: 1 | -1): boolean {
  if (item instanceof HTMLSelectElement) {
    const options = [...item.options].filter((option) => !option.disabled || option.selected)
    const next = options.at((options.findIndex((option) => option.selected) + step) % options.length)
    if (next && !next.selected) {
      next.selected = true
      announce(item)
    }
    return true
  }
  if (!(item instanceof HTMLInputElement && item.type === 'range')) return false
  const before = item.value
  if (item.step === 'any') item.valueAsNumber += (step * (Number(item.max || 100) - Number(item.min || 0))) / 20
  else item.stepUp(step)
  if (item.value !== before) announce(item)
  return true
}

/** A script cannot open a list's popup for a gamepad, so confirming a list steps it. */
export function confirm(item: HTMLElement): void {
  if (item instanceof HTMLSelectElement) adjust(item, 1)
  else item.click()
}

function announce(item: HTMLElement): void {
  for (const type of ['input', 'change']) item.dispatchEvent(new Event(type, { bubbles: true }))
}
