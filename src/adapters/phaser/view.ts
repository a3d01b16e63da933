import type Phaser from 'phaser'
import type { CameraPose, Place, Point } from '../../sequence/types.js'
import type { Anchor } from '../dom/anchor.js'
import type { EngineView } from '../host/stage-view.js'
import { type Camera, mainCameraOf, poseOfCamera, rotate, withinBounds } from './camera.js'
import { objectsIn } from './find-object.js'
import { type Drawable, isGameObject } from './options.js'

export interface ViewSource {
  /** The scene's camera, if it has one, and whether the game's bounds hold it. */
  shot(): CameraPose | null
  readonly bounded: boolean
  /** Runs `look` with the scene's values on the objects. */
  during<Result>(look: () => Result): Result
  displayOf(actor: unknown): Drawable | undefined
  clipsOf(actor: unknown): readonly string[]
}

/** Maps between the world and the canvas, as this frame is drawn. */
export class PhaserView implements EngineView {
  readonly canvas: HTMLCanvasElement
  freeCamera: CameraPose | null = null
  /** The scene on stage. */
  scene: Phaser.Scene | null = null
  readonly #scale: Phaser.Scale.ScaleManager
  readonly #source: ViewSource

  constructor(game: Phaser.Game, source: ViewSource) {
    this.canvas = game.canvas
    this.#scale = game.scale
    this.#source = source
  }

  namedActors(): { actor: unknown; name: string }[] {
    const named = objectsIn(this.scene?.sys.displayList.list ?? []).filter(
      ({ name }) => name && !name.startsWith('cradl:'),
    )
    return named.map((actor) => ({ actor, name: actor.name }))
  }

  clipsOf(actor: unknown): readonly string[] {
    return this.#source.clipsOf(actor)
  }

  shownCamera(): CameraPose {
    const camera = mainCameraOf(this.scene)
    if (this.freeCamera || !camera) return this.freeCamera ?? { x: 0, y: 0, zoom: 1, roll: 0 }
    const shot = this.#source.shot()
    return shot ? this.withinBounds(shot) : poseOfCamera(camera)
  }

  withinBounds(pose: CameraPose): CameraPose {
    const camera = mainCameraOf(this.scene)
    return camera && this.#source.bounded ? withinBounds(camera, pose) : pose
  }

  toScreen(place: Place): Point {
    return this.#through(mainCameraOf(this.scene), this.shownCamera(), place)
  }

  toWorld(point: Point): Place {
    const { x, y, zoom, roll } = this.shownCamera()
    const { centerX = 0, centerY = 0 } = mainCameraOf(this.scene) ?? {}
    const css = this.#cssPixels()
    const turned = rotate({ x: point.x / css.x - centerX, y: point.y / css.y - centerY }, roll)
    return { x: x + turned.x / zoom, y: y + turned.y / zoom }
  }

  readonly project = (actor: unknown): Anchor | null => {
    const object = isGameObject(actor) ? actor : this.#source.displayOf(actor)
    const camera = mainCameraOf(object?.scene ?? null)
    if (!object || !camera) return null
    const pose = object.scene === this.scene ? this.shownCamera() : poseOfCamera(camera)
    return this.#source.during(() => {
      if (!isShown(object)) return null
      const { x, y, width = 0, height = 0 } = object.getBounds?.() ?? { x: object.x, y: object.y }
      const top = this.#through(camera, pose, { x: x + width / 2, y })
      // A zone has a size, and no body.
      return { ...top, height: object.type === 'Zone' ? 0 : height * pose.zoom * this.#cssPixels().y }
    })
  }

  #through(camera: Camera | undefined, { x, y, zoom, roll }: CameraPose, place: Point): Point {
    const turned = rotate({ x: (place.x - x) * zoom, y: (place.y - y) * zoom }, -roll)
    const css = this.#cssPixels()
    return { x: (turned.x + (camera?.centerX ?? 0)) * css.x, y: (turned.y + (camera?.centerY ?? 0)) * css.y }
  }

  /** CSS pixels for each of the game's. */
  #cssPixels(): Point {
    return { x: this.canvas.clientWidth / this.#scale.width, y: this.canvas.clientHeight / this.#scale.height }
  }
}

function isShown({ visible, parentContainer }: Pick<Drawable, 'visible' | 'parentContainer'>): boolean {
  return visible !== false && (!parentContainer || isShown(parentContainer))
}
