export const SIZES = [
  { width: 360, height: 640 },
  { width: 667, height: 375 },
  { width: 1280, height: 720 },
]

/** What CRADL itself lays over a game. */
export const CRADL_PIECES =
  '.cradl-dialogue-panel, .cradl-bubble, .cradl-dialogue-choices, .cradl-dialogue-tool, .cradl-backlog, .cradl-subtitle, .cradl-skip, .cradl-stick, .cradl-touch-button'

/** Runs in the page. Lists the pieces that are out of view, as the page stands, or that overlap another. */
export function findOverlaps(selector: string): string[] {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < 1000) animation.finish()
  }
  const pieces = [...document.querySelectorAll(selector)]
    .filter((item) => item.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .map((item) => ({ name: item.className || item.textContent, item, box: item.getBoundingClientRect() }))
  return pieces.flatMap(({ name, item, box: a }, index) => {
    const overlaps = pieces
      .slice(index + 1)
      .filter(({ item: other }) => !item.contains(other))
      .filter(({ box: b }) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1)
      .map((other) => `${name} overlaps ${other.name}`)
    const inView = Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom) > -1
    const hit = document.elementFromPoint(a.left + a.width / 2, a.top + a.height / 2)
    const reached = !item.matches('button') || item.contains(hit)
    return inView && reached ? overlaps : [...overlaps, `${name} is out of view`]
  })
}
