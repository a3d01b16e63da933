import { DEFAULT_INPUT_MAP } from '../../systems/input/default-map.js'
import type { ActionRef } from './bindings.js'
import { deviceOf } from './controls.js'

export interface CaptureOptions {
  /** The devices to accept, from `key`, `pointer` and `pad`. A press on any other cancels. Default: all three. */
  readonly devices?: readonly string[]
  /** The action that is being bound. Its own controls in `DEFAULT_INPUT_MAP` never cancel, so Pause can have Esc back. */
  readonly action?: ActionRef
  /** Controls that cancel. Default: `key:Escape`. */
  readonly cancel?: readonly string[]
  readonly signal?: AbortSignal
}

export interface Capture {
  readonly waiting: boolean
  begin(options?: CaptureOptions): Promise<string | null>
  /** Offers a press, and returns whether it was taken. */
  take(control: string): boolean
}

/** Waits for the one press that a rebinding screen asks for. */
export function createCapture(lifetime: AbortSignal): Capture {
  let offer: ((control: string | null) => void) | null = null

  function take(control: string): boolean {
    if (!offer) return false
    offer(control)
    return true
  }

  // A click anywhere is an answer, and must not also work the button that lies under it.
  let swallowing = false
  function swallow(event: Event): void {
    if (!swallowing) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  function press(event: PointerEvent): void {
    swallowing = take(event.pointerType === 'touch' ? 'touch:none' : `pointer:${event.button}`)
    swallow(event)
  }
  const options = { capture: true, signal: lifetime }
  window.addEventListener('pointerdown', press, options)
  for (const type of ['mousedown', 'mouseup', 'click', 'auxclick', 'contextmenu'] as const) {
    // A click that a key or a script makes has no count, and is no part of that press.
    window.addEventListener(type, (event) => (event.type !== 'click' || event.detail > 0) && swallow(event), options)
  }
  lifetime.addEventListener('abort', () => offer?.(null), { once: true })

  return {
    get waiting() {
      return offer !== null
    },
    take,
    begin({ devices = ['key', 'pointer', 'pad'], action, cancel = ['key:Escape'], signal } = {}) {
      const own = (action && DEFAULT_INPUT_MAP[action.context]?.[action.action]?.controls) ?? []
      const cancels = cancel.filter((control) => !own.includes(control))
      offer?.(null)
      if (signal?.aborted || lifetime.aborted) return Promise.resolve(null)
      return new Promise((resolve) => {
        const abort = (): void => offer?.(null)
        signal?.addEventListener('abort', abort)
        offer = (control) => {
          offer = null
          signal?.removeEventListener('abort', abort)
          resolve(control && devices.includes(deviceOf(control)) && !cancels.includes(control) ? control : null)
        }
      })
    },
  }
}
