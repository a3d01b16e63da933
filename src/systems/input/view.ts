import type { InputMap } from '../../components/input.js'
import type { Point } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { DOWN, SYSTEM } from './context.js'
import { canUse, targetOf } from './press-runs.js'
import { canSkip, skipControls } from './read-skip.js'

/** Named actions, already suppressed as the holds require. */
export interface Input {
  /** `gameplay`, the driving cinematic's tag, or null. */
  readonly context: string | null
  /** Whether the `system` context is live beside it. */
  readonly system: boolean
  readonly map: InputMap
  /** The device of the control last pressed, such as `key` or `pad`. */
  readonly device: string | null
  /** From `moveLeft`, `moveRight`, `moveUp` and `moveDown`: at most 1 long, with y pointing down. */
  readonly move: Point
  readonly moveTarget: Point | null
  /** Whether the skip control would work now. */
  readonly canSkip: boolean
  /** The controls that skip in the live context. */
  readonly skipControls: readonly string[]
  /** The actions of each context that is live now. */
  readonly liveContexts: readonly InputMap[string][]
  /** How much of `holdToSkipSeconds` has been held, 0 to 1. */
  readonly skipProgress: number
  /** Names what a press would be for now, such as `play`, `menu`, one scene or one set of choices. Only compare it. */
  readonly target: string
  /** Whether the control would do anything there. */
  canUse(control: string): boolean
  /** From 0 to 1. */
  value(action: string): number
  isDown(action: string): boolean
  /** True on the one tick on which the action went down. */
  wasPressed(action: string): boolean
}

export function viewInput(core: Core): Input {
  const { input } = core
  const value = (name: string): number => {
    let most = 0
    for (const action of input.actions) if (action.name === name) most = Math.max(most, action.value)
    return most
  }
  return {
    get context() {
      return input.context
    },
    get system() {
      return input.system
    },
    get map() {
      return input.map
    },
    get device() {
      return input.device
    },
    move: input.move,
    get moveTarget() {
      return input.moveTarget
    },
    get canSkip() {
      return canSkip(core)
    },
    get skipControls() {
      return skipControls(input)
    },
    get liveContexts() {
      const names = [input.mapped, input.own, input.system ? SYSTEM : null]
      return names
        .map((name) => lookUp(input.map, name) ?? lookUp(input.builtIn, name))
        .filter((own) => own !== undefined)
    },
    get skipProgress() {
      return input.skipHeld === 0 ? 0 : Math.min(1, input.skipHeld / core.settings.holdToSkipSeconds)
    },
    get target() {
      return targetOf(core)
    },
    canUse: (control) => canUse(core, control),
    value,
    isDown: (name) => value(name) >= DOWN,
    wasPressed: (name) => input.actions.some((action) => action.pressed && action.name === name),
  }
}
