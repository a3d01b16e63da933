import { deviceOf, type Surface } from '../controls.js'
import { controlLabel } from '../labels.js'
import { make, setShown } from '../layer.js'
import { STICK_CONTROLS } from './stick.js'

export interface Buttons {
  sync(): void
  reset(): void
}

/** One button for each `touch:` control of the live contexts that is neither the stick nor the tap. */
export function createButtons(
  { cradl, controls, signal }: Surface,
  layer: HTMLElement,
  labels: Readonly<Record<string, string>>,
): Buttons {
  const corner = make('cradl-touch-system', layer)
  const cluster = make('cradl-touch-actions', layer)
  const buttons = new Map<string, HTMLElement>()
  const fingers = new Map<number, string>()

  function report(control: string): void {
    const down = [...fingers.values()].includes(control)
    buttons.get(control)?.toggleAttribute('data-active', down)
    controls.set(control, down ? 1 : 0)
  }

  function add(control: string, parent: HTMLElement): void {
    const button = make('cradl-touch-button', parent)
    button.role = 'button'
    button.dataset.control = control
    button.textContent = button.ariaLabel = labels[control] ?? controlLabel(control)
    buttons.set(control, button)
    const press = (event: PointerEvent): void => {
      fingers.set(event.pointerId, control)
      report(control)
    }
    button.addEventListener('pointerdown', press, { signal })
    // The click that follows a tap would land on whatever the press has just opened.
    for (const type of ['touchend', 'contextmenu']) {
      button.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { signal })
    }
  }

  function lift(id: number): void {
    const control = fingers.get(id)
    if (fingers.delete(id) && control) report(control)
  }

  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, (event) => lift(event.pointerId), { capture: true, signal })
  }

  return {
    sync() {
      const live = new Set<string>()
      for (const actions of cradl.input.liveContexts) {
        for (const control of Object.values(actions).flatMap((binding) => binding.controls)) {
          if (deviceOf(control) !== 'touch' || control === 'touch:skip' || STICK_CONTROLS.includes(control)) continue
          live.add(control)
          if (!buttons.has(control)) add(control, actions === cradl.input.map.system ? corner : cluster)
        }
      }
      for (const [control, button] of buttons) setShown(button, live.has(control))
    },
    reset() {
      for (const id of fingers.keys()) lift(id)
    },
  }
}
