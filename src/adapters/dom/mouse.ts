import type { Point } from '../../sequence/types.js'
import { isClaimed, type Surface } from './controls.js'
import { isOnInterface } from './targets.js'

/** The bit of `event.buttons` for each value of `event.button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16]

export interface Mouse {
  worldPoint(): Point | null
  poll(): void
  reset(): void
}

/** Reports the buttons of a mouse or pen, and steers towards it for as long as `moveTo` is held. */
export function createMouse({ cradl, controls, element, locate, signal }: Surface): Mouse {
  let position: Point | null = null
  let inside = false
  let dragging = false
  let steering: string | null = null

  function steer(): void {
    const point = position && locate(position)
    if (point) cradl.moveTo(point.x, point.y)
  }

  function press(control: string): void {
    if (controls.set(control, 1) || cradl.input.context !== 'gameplay') return
    if (!cradl.input.map.gameplay?.moveTo?.controls.includes(control)) return
    steering = control
    steer()
  }

  // A second button, pressed or released under the first, arrives as a move.
  function follow(event: PointerEvent): void {
    if (event.pointerType === 'touch') return
    position = { x: event.clientX, y: event.clientY }
    inside = event.composedPath().includes(element)
    if (!dragging) return
    dragging = event.buttons !== 0
    BUTTON_BITS.forEach((bit, button) => {
      const control = `pointer:${button}`
      if (event.buttons & bit) {
        if (event.button === button) press(control)
        return
      }
      controls.set(control, 0)
      if (steering === control) steering = null
    })
  }

  function begin(event: PointerEvent): void {
    if (event.pointerType === 'touch' || isOnInterface(event, element)) return
    dragging = true
    follow(event)
  }

  /** Keeps a bound right, middle or side button from opening a menu, scrolling or leaving the page. */
  function holdBackBrowser(event: MouseEvent): void {
    if (event.button < 1 || isOnInterface(event, element)) return
    if (isClaimed(cradl, `pointer:${event.button}`)) event.preventDefault()
  }

  element.addEventListener('pointerdown', begin, { signal })
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, follow, { capture: true, signal })
  }
  element.addEventListener('pointerleave', () => (inside = false), { signal })
  for (const type of ['contextmenu', 'mouseup'] as const) element.addEventListener(type, holdBackBrowser, { signal })
  element.addEventListener('mousedown', (event) => event.button === 1 && holdBackBrowser(event), { signal })

  return {
    worldPoint: () => (position && (inside || dragging) ? locate(position) : null),
    poll() {
      // The camera moves under a still mouse. `isDown` keeps a button that was held across a cinematic from steering.
      if (steering && cradl.input.isDown('moveTo')) steer()
    },
    reset() {
      dragging = false
      steering = null
    },
  }
}
