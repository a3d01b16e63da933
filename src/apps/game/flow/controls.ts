import { CONVERSATION_INPUT, type Cradl, DEFAULT_INPUT_MAP, type InputMap } from 'cradl'
import { length } from '../sim/maths.js'
import type { Intent, Sim } from '../sim/sim.js'

export const INPUT_MAP: InputMap = {
  ...DEFAULT_INPUT_MAP,
  gameplay: {
    ...DEFAULT_INPUT_MAP.gameplay,
    dash: { controls: ['key:ShiftLeft', 'pad:1', 'touch:dash'] },
    use: { controls: ['key:KeyE', 'pad:2'] },
  },
}

// The gamepad's X is Use here, so auto-advance is on the right bumper.
const CONVERSATION: InputMap[string] = { ...CONVERSATION_INPUT, autoAdvance: { controls: ['key:KeyT', 'pad:5'] } }

/** What opens a conversation also goes on with it, and neither that nor Pause does anything else there. */
export function conversationInput({ gameplay: { use }, system: { pause } }: InputMap): InputMap[string] {
  const isFree = (control: string): boolean => !use.controls.includes(control) && !pause.controls.includes(control)
  return Object.fromEntries(
    Object.entries(CONVERSATION).map(([action, { controls }]) => [
      action,
      { controls: [...controls.filter(isFree), ...(action === 'confirm' ? use.controls : [])] },
    ]),
  )
}

const ARRIVED_WITHIN = 24
const BRAKE_WITHIN = 160

/** Reads the named actions, which CRADL has already suppressed as its holds require. */
export function readIntent(cradl: Cradl, { Body, ship }: Sim): Intent {
  const { input } = cradl
  let { move } = input
  if (input.moveTarget) {
    const dx = input.moveTarget.x - Body.x[ship.entity]
    const dy = input.moveTarget.y - Body.y[ship.entity]
    const distance = length(dx, dy)
    if (distance < ARRIVED_WITHIN) cradl.stopMoving()
    else move = { x: dx / Math.max(distance, BRAKE_WITHIN), y: dy / Math.max(distance, BRAKE_WITHIN) }
  }
  return { move, fire: input.isDown('fire'), dash: input.wasPressed('dash') }
}
