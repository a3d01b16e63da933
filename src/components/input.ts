import type { PressRun } from '../common/presses.js'
import type { Point } from '../sequence/types.js'
import { defineComponent, type Row } from './define.js'

export interface ActionBinding {
  /** Each is `device:name`, such as `key:KeyW` or `pad:0`. */
  readonly controls: readonly string[]
  /** An axis resumes when its context returns. A button must be pressed again. */
  readonly axis?: boolean
}

/** Actions by name, in contexts by name: `gameplay`, `system`, or a cinematic's tag. */
export type InputMap = Readonly<Record<string, Readonly<Record<string, ActionBinding>>>>

/** A physical control that is down, or was since the last tick. */
export interface Control {
  readonly name: string
  value: number
  /** True if it went down since the last tick, even if it is up again. */
  fresh: boolean
  /** True once the press may no longer act as a button in the active context. */
  spent: boolean
  spentInSystem: boolean
}

export interface ActionState {
  readonly name: string
  readonly context: string
  readonly binding: ActionBinding
  value: number
  pressed: boolean
}

export interface InputState extends Row {
  map: InputMap
  /** @internal The contexts that features bring, where `map` has none of that name. */
  builtIn: InputMap
  /** @internal By control. */
  readonly runs: Map<string, PressRun>
  /** @internal */
  actions: ActionState[]
  /** @internal */
  readonly controls: Control[]
  /** `gameplay`, the driving cinematic's tag, or null. */
  context: string | null
  /** @internal The context of `map` that is live. A cutscene borrows the intro's. */
  mapped: string | null
  /** @internal A cutscene's own context, which is live beside that. */
  own: string | null
  /** @internal */
  system: boolean
  /** The device of the control last pressed, such as `key` or `pad`. */
  device: string | null
  /** @internal Seconds for which skip has been held. */
  skipHeld: number
  moveTarget: Point | null
  readonly move: { x: number; y: number }
}

/** On a runner that takes the presses of its scene, in a context of its own, in place of the plain skip. */
export interface Listening extends Row {
  readonly context: string
  /** False while it waits for an answer. */
  canSkip: boolean
  /** Tells one such question from the next. */
  turn: number
}

export const InputState = defineComponent<InputState>('InputState')
export const Listening = defineComponent<Listening>('Listening')
