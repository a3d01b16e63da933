import type { CameraPose, Place, Point } from '../../sequence/types.js'
import type { Anchor } from '../dom/anchor.js'

/** What a tool that opens over the running game needs of an adapter. Screen points are CSS pixels from the canvas's top left. */
export interface StageView {
  readonly canvas: HTMLCanvasElement
  /** While it is set, the game is drawn through this camera, and through neither the sequence's nor the game's. */
  freeCamera: CameraPose | null
  /** The camera that the game is drawn through now. */
  shownCamera(): CameraPose
  /** What a scene that asks for this camera gets, where the game keeps its camera within bounds. */
  withinBounds?(pose: CameraPose): CameraPose
  /** Null for a point behind a 3D camera. */
  toScreen(place: Place): Point | null
  /** In 3D, the point under the pointer that is as high as `near` (default: the ground, y = 0). */
  toWorld(point: Point, near?: Place): Place
  /** The top of an actor's head, or of one of `cradl.actors`, as this frame draws it. Null if it is not drawn. */
  project?(actor: unknown): Anchor | null
  /** The names of the clips that one of the game's actors can play. */
  clipsOf?(actor: unknown): readonly string[]
  /** The objects that a sequence would find by their own names, without a `bind`. */
  namedActors?(): readonly { readonly actor: unknown; readonly name: string }[]
}

/** The view of one of the adapters. */
export interface EngineView extends StageView {
  project(actor: unknown): Anchor | null
}
