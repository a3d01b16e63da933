import type { CradlCore } from '../../cradl.js'
import type { Point } from '../../sequence/types.js'
import { type CaptureOptions, createCapture } from './capture.js'
import { createControls, deviceOf } from './controls.js'
import { createGamepads } from './gamepad.js'
import { pauseWhileHidden } from './hidden-tab.js'
import { listenToKeyboard } from './keyboard.js'
import { createMenus, type MenuOptions } from './menu/menus.js'
import { createMouse } from './mouse.js'
import { stopStrayPresses } from './stray-presses.js'
import { createTouch, type TouchOptions } from './touch/touch.js'

export interface DomInputOptions {
  /** Where the game is shown. Clicks and touches count when they start on it. */
  readonly element: HTMLElement
  /** Turns CSS pixels from the element's top left into a world point. Click-to-move needs it. */
  readonly toWorld?: (point: Point) => Point
  /** Where keys are heard: a focusable element for one game among several, or false for nowhere. Default: `window`. */
  readonly keyboard?: Window | HTMLElement | false
  /** The index of the one gamepad to read, or false for none. Default: whichever was pressed last. */
  readonly gamepad?: number | false
  /** The share of a stick's or trigger's travel that does nothing. Default: 0.2. */
  readonly deadZone?: number
  /** False leaves touch to the game. */
  readonly touch?: TouchOptions | false
}

/** Reports one player's devices to one instance. */
export interface DomInput {
  /** The world point under the mouse, for aiming. Null without `toWorld`, or when the mouse is elsewhere. */
  readonly pointer: Point | null
  /** Reads the gamepads and updates the touch controls. Call it every frame before the tick, and under menus too. */
  poll(): void
  /** Gives the next control pressed, which the game never sees. Null if cancelled, as Escape and a touch do. */
  capture(options?: CaptureOptions): Promise<string | null>
  /** Lets keys and gamepads work the controls inside `root`, until the returned function is called. Menus stack. */
  openMenu(root: HTMLElement, options?: MenuOptions): () => void
  /** Releases its controls and removes its listeners and elements. Disposing of the instance does this too. */
  dispose(): void
}

export function createDomInput(cradl: CradlCore, options: DomInputOptions): DomInput {
  const { element, toWorld, keyboard = window, gamepad, deadZone = 0.2, touch: touchOptions = {} } = options
  if (!element) throw new TypeError(`createDomInput needs an element, but was given ${element}.`)
  if (cradl.disposed) throw new Error('createDomInput was given an install that has been disposed.')
  if (!(deadZone >= 0 && deadZone < 1)) throw new RangeError(`deadZone must be from 0 to below 1, but is ${deadZone}.`)
  if (typeof gamepad === 'number' && !(Number.isInteger(gamepad) && gamepad >= 0)) {
    throw new RangeError(`gamepad must be an index from 0, but is ${gamepad}.`)
  }

  const listening = new AbortController()
  const { signal } = listening
  const capture = createCapture(signal)
  const menus = createMenus(signal)
  const area = element instanceof HTMLCanvasElement ? (element.parentElement ?? element) : element
  const { isStray, noteRelease } = stopStrayPresses(cradl, { menus, area, keyboard, signal })
  const controls = createControls(
    cradl,
    (control) => capture.take(control) || (deviceOf(control) === 'pad' && isStray(control)) || menus.take(control),
    noteRelease,
  )
  const locate = (client: Point): Point | null => {
    if (!toWorld) return null
    const { left, top } = element.getBoundingClientRect()
    return toWorld({ x: client.x - left, y: client.y - top })
  }
  const surface = { cradl, controls, element, locate, signal }

  if (keyboard) listenToKeyboard(surface, keyboard, { capture, menus })
  const mouse = createMouse(surface)
  const touch = touchOptions ? createTouch(surface, touchOptions) : null
  const gamepads = gamepad === false ? null : createGamepads(controls, gamepad, deadZone, signal)
  const syncPause = pauseWhileHidden(cradl, signal)

  function letGo(): void {
    controls.releaseAll()
    mouse.reset()
    touch?.reset()
    gamepads?.ignoreHeld()
  }

  function dispose(): void {
    if (signal.aborted) return
    forget()
    letGo()
    listening.abort()
  }

  // A click or tap on the host's own menus, beside or over a canvas, also tells which device the player holds.
  const noteDevice = ({ pointerType }: PointerEvent): void =>
    controls.noteDevice(pointerType === 'touch' ? 'touch' : 'pointer')
  area.addEventListener('pointerdown', noteDevice, { signal })
  window.addEventListener('blur', letGo, { signal })
  document.addEventListener('visibilitychange', () => document.hidden && letGo(), { signal })
  const forget = cradl.onDispose(dispose)
  return {
    get pointer() {
      return mouse.worldPoint()
    },
    poll() {
      if (signal.aborted) return
      syncPause()
      gamepads?.poll()
      menus.repeat(controls)
      mouse.poll()
      touch?.poll(menus.open)
    },
    capture: capture.begin,
    openMenu: menus.push,
    dispose,
  }
}
