import type { InputMap } from '../../components/input.js'
import type { CradlCore } from '../../cradl.js'
import type { Point } from '../../sequence/types.js'

/** An analogue control counts as pressed from here on. */
export const PRESSED = 0.5

/** What each device needs of the adapter. */
export interface Surface {
  readonly cradl: CradlCore
  readonly controls: Controls
  readonly element: HTMLElement
  /** The world point at a point of the viewport, if the host can say. */
  locate(client: Point): Point | null
  /** Aborts on dispose. */
  readonly signal: AbortSignal
}

/** The one way from the devices to the install. A press that a menu or a capture takes is withheld until it ends. */
export interface Controls {
  /** Returns true if the press is withheld. */
  set(control: string, value: number): boolean
  isWithheld(control: string): boolean
  /** Reports to the install which device is in use, for a press that is no control of the game's. */
  noteDevice(device: string): void
  releaseAll(device?: string): void
}

export function createControls(
  cradl: CradlCore,
  take: (control: string) => boolean,
  onRelease: (control: string) => void,
): Controls {
  const values = new Map<string, number>()
  const withheld = new Set<string>()

  function report(control: string, value: number): void {
    if (!cradl.disposed) cradl.setControl(control, value)
  }

  function noteDevice(device: string): void {
    if (cradl.input.device === device) return
    report(`${device}:none`, 1)
    report(`${device}:none`, 0)
  }

  function set(control: string, value: number): boolean {
    const before = values.get(control) ?? 0
    if (value === before) return withheld.has(control)
    if (value === 0) values.delete(control)
    else values.set(control, value)
    if (before >= PRESSED && value < PRESSED) onRelease(control)
    if (withheld.has(control)) {
      if (value < PRESSED / 2) withheld.delete(control)
      return true
    }
    if (before < PRESSED && value >= PRESSED && take(control)) {
      withheld.add(control)
      if (before > 0) report(control, 0)
      noteDevice(deviceOf(control))
      return true
    }
    report(control, value)
    return false
  }

  return {
    set,
    isWithheld: (control) => withheld.has(control),
    noteDevice,
    releaseAll(device) {
      for (const control of values.keys()) if (!device || deviceOf(control) === device) set(control, 0)
    },
  }
}

export function deviceOf(control: string): string {
  return control.split(':', 1)[0]
}

/**
 * Whether the browser's own use of the control is held back. A map with no `gameplay` is that of a host which reads the
 * devices itself, so it claims a control only while that can act.
 */
export function isClaimed(cradl: CradlCore, control: string): boolean {
  const { map, liveContexts } = cradl.input
  return isBound(liveContexts, control) || ('gameplay' in map && isBound(Object.values(map), control))
}

function isBound(contexts: readonly InputMap[string][], control: string): boolean {
  return contexts.some((actions) => Object.values(actions).some(({ controls }) => controls.includes(control)))
}
