import type { Point } from '../../../common/drawing.js'
import type { Size } from '../ui/size.js'
import { pan, zoomBy } from './camera.js'

/** A finger is less steady than a mouse. */
const SLACK_PIXELS = { touch: 8, other: 3 }
const PIXELS_IN_A_LINE = 24

function pointIn(pane: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = pane.getBoundingClientRect()
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 }
}

/** The middle of one or two pointers, and how far apart they are. */
function gripOf(pointers: ReadonlyMap<number, Point>): Point & { readonly span: number } {
  const [one, other = one] = pointers.values()
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) }
}

/** A drag or the wheel moves the map, and a pinch or Ctrl with the wheel zooms it. Returns what stops listening. */
export function listenForGestures(pane: HTMLElement, map: () => Size): () => void {
  const listening = new AbortController()
  const options = { signal: listening.signal }
  const pointers = new Map<number, Point>()
  let dragging = false

  function onDown(event: PointerEvent): void {
    if (event.button > 1) return
    pointers.set(event.pointerId, pointIn(pane, event))
    dragging = pointers.size > 1
  }
  function onMove(event: PointerEvent): void {
    const [last, now] = [pointers.get(event.pointerId), pointIn(pane, event)]
    if (!last) return
    dragging ||=
      Math.hypot(now.x - last.x, now.y - last.y) > SLACK_PIXELS[event.pointerType === 'touch' ? 'touch' : 'other']
    if (!dragging) return
    // The click that ends a drag then goes to the pane, and not to the card that it began on.
    pane.setPointerCapture(event.pointerId)
    const before = gripOf(pointers)
    const after = gripOf(pointers.set(event.pointerId, now))
    pan(after.x - before.x, after.y - before.y, map())
    if (before.span > 0 && after.span > 0) zoomBy(after.span / before.span, after)
  }
  function onWheel(event: WheelEvent): void {
    event.preventDefault()
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_A_LINE
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit]
    // A touchpad's pinch comes as many small turns, and a wheel's notch as one large one.
    if (event.ctrlKey || event.metaKey) zoomBy(Math.exp(-Math.max(-30, Math.min(30, dy)) / 100), pointIn(pane, event))
    else if (event.shiftKey) pan(-(dx || dy), 0, map())
    else pan(-dx, -dy, map())
  }
  const onUp = ({ pointerId }: PointerEvent): unknown => pointers.delete(pointerId)

  pane.addEventListener('pointerdown', onDown, options)
  pane.addEventListener('pointermove', onMove, options)
  pane.addEventListener('wheel', onWheel, { ...options, passive: false })
  addEventListener('pointerup', onUp, options)
  addEventListener('pointercancel', onUp, options)
  return () => listening.abort()
}
