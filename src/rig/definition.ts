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
  /** Its width and height are those shown, so a `rotated` frame lies in the image with the two swapped. */
  readonly rect: Rect | null
  /** In pixels from the top left of the untrimmed frame. Null is its centre. */
  readonly pivot: Pair | null
  /** Set for a sprite sheet's frame: where `rect` sits in the untrimmed frame, and that frame's size. */
  readonly trim?: { readonly x: number; readonly y: number; readonly width: number; readonly height: number }
  /** True if it was packed a quarter turn clockwise. */
  readonly rotated?: boolean
  /** Pixels per unit, on top of the rig's own. */
  readonly density?: number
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
  readonly sampler: ClipSampler
}

/** The time goes in as a field, since a fraction passed to a call would be garbage. */
export interface ClipSampler {
  time: number
  /** Each track's value, as of the last update. */
  readonly values: ArrayLike<number>
  update(): void
}

export interface OneShot {
  /** They take turns. */
  readonly clips: readonly Clip[]
  readonly priority: number
  readonly replaces: boolean
  readonly fadeIn: number
  readonly fadeOut: number
  /** Makes it a mood: it lasts at least this many seconds, and for as long as the line that is being spoken. */
  readonly hold?: number
  /** What plays in place of the rig's `talk` clip while it lasts. */
  readonly talk?: Clip | null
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
  readonly on: 'activated' | 'xpGained' | 'levelUp' | 'damaged' | 'named'
  readonly name: string | null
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
  /** Whether its pixels are drawn square. Null leaves that to the look of the image. */
  readonly pixelArt: boolean | null
  /** Set when a sprite sheet or a picture stands in for a rig file. */
  readonly standIn?: 'sheet' | 'picture'
  readonly pictures: readonly Picture[]
  /** In file order. */
  readonly parts: readonly PartDefinition[]
  /** Indices into `parts`, each after its parent's. */
  readonly parentsFirst: readonly number[]
  /** The pose with no clip applied. */
  readonly rest: Float64Array
  readonly mixings: readonly Mixing[]
  readonly clips: ReadonlyMap<string, Clip>
  /** Loops while the rig speaks. */
  readonly talk: Clip | null
  /** Runs from a shut mouth to a wide one, and is posed by the voice's loudness. */
  readonly mouth: Clip | null
  readonly states: readonly State[]
  readonly initial: State
  readonly events: readonly EventRule[]
  readonly conditions: readonly ConditionRule[]
  readonly camera: PortraitCamera
  /** An index into `parts`, or -1. */
  readonly seat: number
  readonly backdrop: number
}
