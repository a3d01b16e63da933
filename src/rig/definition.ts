import type { Mixing } from './channels.js'
import type { RigRole } from './port.js'

export type Pair = readonly [number, number]
export type Rect = readonly [x: number, y: number, width: number, height: number]
export type Corner = readonly [x: number, y: number, depth: number]
export type Blend = 'normal' | 'add' | 'multiply' | 'screen'

/** Something a part can show: a frame, a whole image (no `rect`) or a plain box (no `image`). */
export interface Picture {
  readonly name: string
  readonly image: string | null
  readonly rect: Rect | null
  readonly pivot: Pair | null
}

export interface PartDefinition {
  readonly name: string
  /** An index into `parts`, or -1. */
  readonly parent: number
  readonly pivot: Pair | null
  readonly blend: Blend
  readonly lit: boolean
  readonly corners: readonly Corner[] | null
  /** True under a part that has corners. */
  readonly onPlane: boolean
  readonly inertia: { readonly x: number; readonly y: number; readonly rotation: number } | null
}

export interface Clip {
  readonly duration: number
  readonly loop: boolean
  /** For each track, the number of the pose that it drives. */
  readonly targets: Int32Array
  /** Each track's value at the time. The array is reused. */
  sample(time: number): ArrayLike<number>
}

export interface OneShot {
  /** They take turns. */
  readonly clips: readonly Clip[]
  readonly priority: number
  readonly replaces: boolean
  readonly fadeIn: number
  readonly fadeOut: number
}

export interface State {
  readonly name: string
  readonly loop: readonly Clip[]
  readonly enter: Clip | null
  readonly exit: OneShot | null
  readonly fade: number
  readonly priority: number
  readonly exclusive: boolean
}

export interface EventRule extends OneShot {
  readonly on: 'activated' | 'xpGained' | 'levelUp' | 'damaged'
  readonly during: readonly State[] | null
  readonly skill: string | null
  readonly atLeast: number
  readonly strength: { readonly full: number; readonly least: number } | null
}

export interface ConditionRule {
  readonly on: 'combat' | 'blocked'
  readonly reason: string | null
  readonly state: State
}

/** How a cockpit frames the portrait. */
export interface PortraitCamera {
  /** The point at the centre of the portrait. */
  readonly x: number
  readonly y: number
  /** Units across the portrait's longer side. */
  readonly size: number
  /** From the eye to depth 0. */
  readonly distance: number
  /** How far the ship's motion slides the eye. */
  readonly sway: number
  /** How far the ship's motion banks the view, in degrees. */
  readonly roll: number
}

export const DEFAULT_CAMERA: PortraitCamera = { x: 0, y: 0, size: 256, distance: 400, sway: 24, roll: 2 }
export const DEFAULT_BACKDROP = 0x0b1026
export const ONE_SHOT_DEFAULTS = { priority: 0, replaces: false, fadeIn: 0.05, fadeOut: 0.15 } as const

/** A checked and compiled rig file. Rigs may share one. */
export interface RigDefinition {
  readonly file: string
  readonly kind: RigRole
  /** Relative to the pack. */
  readonly images: readonly string[]
  readonly density: number
  readonly pictures: readonly Picture[]
  /** In file order. */
  readonly parts: readonly PartDefinition[]
  /** Indices into `parts`, each after its parent's. */
  readonly parentsFirst: readonly number[]
  /** The pose with no clip applied. */
  readonly rest: Float64Array
  readonly mixings: readonly Mixing[]
  readonly clips: ReadonlyMap<string, Clip>
  readonly states: readonly State[]
  readonly initial: State
  readonly events: readonly EventRule[]
  readonly conditions: readonly ConditionRule[]
  readonly camera: PortraitCamera
  /** An index into `parts`, or -1. */
  readonly seat: number
  readonly backdrop: number
}
