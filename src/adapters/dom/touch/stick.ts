import type { Point } from '../../../sequence/types.js'
import type { Controls } from '../controls.js'
import { make, setShown } from '../layer.js'

/** In CSS pixels. */
const REACH = 52
const DEAD_REACH = 6

export const STICK_CONTROLS = ['touch:left', 'touch:right', 'touch:up', 'touch:down']

export interface Stick {
  /** Centres it on a point of the viewport. */
  plant(at: Point): void
  push(to: Point): void
  release(): void
  show(shown: boolean): void
}

/** A floating stick: it appears under the thumb, and rests in a corner as a hint. */
export function createStick(layer: HTMLElement, controls: Controls): Stick {
  const base = make('cradl-stick', layer)
  const knob = make('cradl-stick-knob', base)
  base.ariaHidden = 'true'
  let centre = { x: 0, y: 0 }

  function tilt(x: number, y: number): void {
    ;[-x, x, -y, y].forEach((value, index) => {
      controls.set(STICK_CONTROLS[index], Math.min(1, Math.max(0, value)))
    })
  }

  return {
    plant(at) {
      centre = at
      base.toggleAttribute('data-active', true)
    },
    push(to) {
      const distance = Math.hypot(to.x - centre.x, to.y - centre.y) || 1
      const x = (to.x - centre.x) / distance
      const y = (to.y - centre.y) / distance
      const travel = Math.min(REACH, distance)
      // The base trails a thumb that overshoots, so turning round is never a long way back.
      centre = { x: to.x - x * travel, y: to.y - y * travel }
      const strength = Math.max(0, travel - DEAD_REACH) / (REACH - DEAD_REACH)
      tilt(x * strength, y * strength)
      const { left, top } = layer.getBoundingClientRect()
      base.style.left = `${centre.x - left}px`
      base.style.top = `${centre.y - top}px`
      knob.style.translate = `${x * travel}px ${y * travel}px`
    },
    release() {
      tilt(0, 0)
      base.toggleAttribute('data-active', false)
      base.style.left = base.style.top = knob.style.translate = ''
    },
    show: (shown) => setShown(base, shown),
  }
}
