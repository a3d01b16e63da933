import type Phaser from 'phaser'
import type { Point } from '../../sequence/types.js'
import type { EngineOptions } from '../host/engine-options.js'
import type { TroupeOptions } from '../host/troupe.js'

/** A game object, or a bare point to serve as a mark. */
export type PhaserActor = Phaser.GameObjects.GameObject | Point

/** `settings.musicOutlastsTravel` is true here unless it is given. */
export interface PhaserOptions extends EngineOptions<PhaserActor>, TroupeOptions {
  /** For a top-down game whose depths follow y: so do those of driven objects and props. Default: false. */
  readonly sortByY?: boolean
  /** False lets a sequence's camera leave the bounds of the scene's. Default: true. */
  readonly cameraBounds?: boolean
  /** False leaves the scene's keyboard, pointer and gamepad on while input is held. Default: true. */
  readonly holdInput?: boolean
}

/** Any game object, by the components that a sequence can drive. Each is looked for before it is used. */
export type Drawable = Phaser.GameObjects.Sprite

export function isGameObject(actor: unknown): actor is Drawable {
  return typeof (actor as Partial<Drawable> | null)?.willRender === 'function'
}
