export type Direction = 'up' | 'down' | 'left' | 'right'

const FOCUSABLE = 'button, a[href], summary, input, select, textarea, [tabindex]'

export function menuItems(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (item) => item.tabIndex >= 0 && !item.matches(':disabled') && !item.closest('[inert]') && isVisible(item),
  )
}

// Safari has `checkVisibility` only from 17.4.
function isVisible(item: HTMLElement): boolean {
  return (
    item.getClientRects().length > 0 &&
    getComputedStyle(item).visibility === 'visible' &&
    !item.closest('details:not([open]) > :not(summary)')
  )
}

export function focusedIn(root: HTMLElement): HTMLElement | null {
  const active = (root.getRootNode() as Document | ShadowRoot).activeElement
  return active instanceof HTMLElement && active !== root && root.contains(active) ? active : null
}

export function focusItem(item: HTMLElement): void {
  // A gamepad raises no event that would make the browser show the focus ring.
  item.focus({ focusVisible: true, preventScroll: true } as FocusOptions)
  item.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

/** The item that the eye would pick in that direction. Up and down wrap round. */
export function neighbour(from: HTMLElement, items: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const vertical = direction === 'up' || direction === 'down'
  const sign = direction === 'down' || direction === 'right' ? 1 : -1
  const origin = spans(from, vertical)
  const candidates = items
    .filter((item) => item !== from)
    .map((item) => {
      const { along, across } = spans(item, vertical)
      const ahead = sign * (middle(along) - middle(origin.along))
      const aside = Math.max(0, gap(across, origin.across))
      // Up and down visit every row, even one whose control sits far to the side. Left and right keep to the row.
      const cost = ahead + aside * (vertical ? 0.05 : 4) + Math.abs(middle(across) - middle(origin.across)) / 200
      return { item, ahead, cost, level: gap(along, origin.along) < -4 }
    })
    .filter(({ level }) => !level)
    .sort((one, other) => one.cost - other.cost)
  return (candidates.find(({ ahead }) => ahead > 0) ?? (vertical ? candidates[0] : undefined))?.item
}

type Span = readonly [number, number]

function spans(item: HTMLElement, vertical: boolean): { along: Span; across: Span } {
  const { left, right, top, bottom } = item.getBoundingClientRect()
  return vertical ? { along: [top, bottom], across: [left, right] } : { along: [left, right], across: [top, bottom] }
}

function middle([start, end]: Span): number {
  return (start + end) / 2
}

/** Negative when the spans overlap. */
function gap(one: Span, other: Span): number {
  return Math.max(one[0], other[0]) - Math.min(one[1], other[1])
}
