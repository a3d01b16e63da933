import { InputSuppression } from '../../components/holds.js'
import type { InputMap } from '../../components/input.js'
import { checkNumber, checkText } from '../checks.js'
import type { Core } from '../core.js'
import type { HoldOptions } from '../core-actions.js'
import { releaseNamed, takeHolds } from '../holds/take.js'
import { asCinematicTag, DOWN, GAMEPLAY } from './context.js'
import { actionsOf } from './map.js'
import { notePress } from './press-runs.js'

export function beginCinematic(core: Core, tag: string, options?: HoldOptions): void {
  endCinematic(core, tag)
  takeHolds(core, { input: true, reason: tag, outlastsTravel: options?.outlastsTravel })
}

export function endCinematic(core: Core, tag: string): void {
  releaseNamed(core, InputSuppression, asCinematicTag(tag))
}

export function setInputMap({ input }: Core, map: InputMap): void {
  input.actions = actionsOf(map, input.builtIn)
  input.map = map
  // The press that chose a new binding must not also perform it.
  for (const control of input.controls) {
    control.spent = true
    control.spentInSystem = true
  }
}

export function setControl(core: Core, name: string, value: number): void {
  const { input } = core
  checkText('control', name)
  checkNumber('control value', value, 0, 1)
  let control = input.controls.find((other) => other.name === name)
  if (!control) {
    control = { name, value: 0, fresh: false, spent: false, spentInSystem: false }
    input.controls.push(control)
  }
  if (value >= DOWN && control.value < DOWN) {
    control.fresh = true
    control.spent = !notePress(core, name)
    control.spentInSystem = false
    input.device = name.split(':')[0]
  }
  control.value = value
}

export function releaseControls({ input }: Core): void {
  input.controls.length = 0
}

export function moveTo({ input, ecs }: Core, x: number, y: number): void {
  checkNumber('x', x)
  checkNumber('y', y)
  if (input.context === GAMEPLAY && ecs.query(InputSuppression).length === 0) input.moveTarget = { x, y }
}

export function stopMoving({ input }: Core): void {
  input.moveTarget = null
}
