import type { Point } from '../../../sequence/types.js'
import { isClaimed, type Surface } from '../controls.js'
import { currentDevice } from '../labels.js'
import { mountLayer, setShown } from '../layer.js'
import { isOnInterface } from '../targets.js'
import { createButtons } from './buttons.js'
import { createStick } from './stick.js'
import { TOUCH_CSS } from './touch-css.js'

/** A finger that travels further than this, in CSS pixels, is a stick and no tap. */
const TAP_SLOP = 12

export interface TouchOptions {
  /** The text of each button, by control, as in `{ 'touch:fire': 'Feu' }`. Default: the control's name. */
  readonly labels?: Readonly<Record<string, string>>
}

export interface Touch {
  poll(underMenu: boolean): void
  reset(): void
}

interface Finger {
  readonly start: Point
  /** False once it has been anything but a tap on the playing field. */
  mayMove: boolean
  /** Whether it holds `touch:skip` down. */
  resting: boolean
}

/** A drag anywhere is a stick, a tap moves or skips, and every other `touch:` control gets a button. */
export function createTouch(surface: Surface, { labels = {} }: TouchOptions): Touch {
  const { cradl, controls, element, locate, signal } = surface
  const layer = mountLayer(element, 'cradl-touch', TOUCH_CSS, signal)
  layer.hidden = true
  const stick = createStick(layer, controls)
  const buttons = createButtons(surface, layer, labels)
  const fingers = new Map<number, Finger>()
  let stickFinger: number | null = null

  const hasStick = (): boolean => isClaimed(cradl, 'touch:left') || isClaimed(cradl, 'touch:up')

  function reportSkip(): void {
    controls.set('touch:skip', [...fingers.values()].some((finger) => finger.resting) ? 1 : 0)
  }

  function begin(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || isOnInterface(event, element)) return
    const start = { x: event.clientX, y: event.clientY }
    // A thumb left on the stick must not keep a tap from skipping, so each finger is a new press.
    controls.set('touch:skip', 0)
    fingers.set(event.pointerId, { start, mayMove: cradl.input.context === 'gameplay', resting: true })
    reportSkip()
  }

  function move(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId)
    if (!finger) return
    const at = { x: event.clientX, y: event.clientY }
    if (finger.resting && Math.hypot(at.x - finger.start.x, at.y - finger.start.y) > TAP_SLOP) {
      finger.mayMove = false
      // A finger that holds to skip may wander.
      if (stickFinger === null && !cradl.input.canSkip && hasStick()) {
        finger.resting = false
        stickFinger = event.pointerId
        stick.plant(finger.start)
        reportSkip()
      }
    }
    if (stickFinger === event.pointerId) stick.push(at)
  }

  function end(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId)
    if (!finger) return
    lift(event.pointerId)
    const target = finger.mayMove && event.type === 'pointerup' ? locate(finger.start) : null
    if (target) cradl.moveTo(target.x, target.y)
  }

  function lift(id: number): void {
    fingers.delete(id)
    reportSkip()
    if (stickFinger !== id) return
    stickFinger = null
    stick.release()
  }

  // Otherwise the browser takes a drag for a scroll and cancels the pointer.
  const { touchAction } = element.style
  element.style.touchAction = 'none'
  signal.addEventListener('abort', () => (element.style.touchAction = touchAction), { once: true })
  element.addEventListener('pointerdown', begin, { signal })
  // A long press would open the browser's menu.
  element.addEventListener(
    'contextmenu',
    (event) => fingers.size > 0 && (hasStick() || cradl.input.canSkip) && event.preventDefault(),
    { signal },
  )
  window.addEventListener('pointermove', move, { capture: true, signal })
  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, end, { capture: true, signal })
  }

  return {
    poll(underMenu) {
      const shown = !underMenu && currentDevice(cradl) === 'touch'
      setShown(layer, shown)
      if (!shown) return
      stick.show(cradl.input.context === 'gameplay' && hasStick())
      buttons.sync()
    },
    reset() {
      for (const id of fingers.keys()) lift(id)
      buttons.reset()
    },
  }
}
