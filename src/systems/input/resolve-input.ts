import type { ActionState, InputState } from '../../components/input.js'
import type { Core } from '../core.js'
import { emit } from '../report.js'
import { DOWN, restActions, SKIP, SYSTEM, switchContext } from './context.js'
import { skipControls } from './read-skip.js'

/** Maps the controls to the live contexts' actions. Polling and events both read this, so they agree. */
export function resolveInput(core: Core): void {
  const { input } = core
  const changed = switchContext(core)
  if (core.session.round > 0) {
    // The tick's presses have been read.
    if (changed) restActions(input)
    return
  }
  input.move.x = 0
  input.move.y = 0
  for (const action of input.actions) {
    action.value = 0
    action.pressed = false
  }
  if (input.controls.length === 0) return

  for (const action of input.actions) {
    const { context } = action
    if (context === SYSTEM ? input.system : context === input.mapped || context === input.own)
      readControls(input, action)
    if (action.pressed) emit(core, { type: 'action', action: action.name, context })
  }
  steer(input)
  const { controls } = input
  for (let index = controls.length - 1; index >= 0; index--) {
    controls[index].fresh = false
    if (controls[index].value === 0) controls.splice(index, 1)
  }
}

function readControls(input: InputState, action: ActionState): void {
  for (const control of input.controls) {
    if (!action.binding.controls.includes(control.name)) continue
    if (action.name === SKIP && !skipControls(input).includes(control.name)) continue
    const spent = action.context === SYSTEM ? control.spentInSystem : control.spent
    if (control.fresh && !spent) action.pressed = true
    if (action.binding.axis) action.value = Math.max(action.value, control.value)
    else if (!spent && (control.fresh || control.value >= DOWN)) action.value = 1
  }
}

function steer(input: InputState): void {
  const { move } = input
  for (const { name, value } of input.actions) {
    if (name === 'moveLeft') move.x -= value
    else if (name === 'moveRight') move.x += value
    else if (name === 'moveUp') move.y -= value
    else if (name === 'moveDown') move.y += value
  }
  const length = Math.sqrt(move.x * move.x + move.y * move.y)
  if (length > 0) input.moveTarget = null
  move.x /= Math.max(length, 1)
  move.y /= Math.max(length, 1)
}
