import type Phaser from 'phaser'
import type { CameraPose, Place, Point } from '../../sequence/types.js'
import type { StageView } from '../host/stage-view.js'
import { type Camera, rotate } from './camera.js'

/** Maps between the world and the canvas by the camera that the last frame was drawn through. */
export class PhaserView implements StageView {
  readonly canvas: HTMLCanvasElement
  freeCamera: CameraPose | null = null
  /** The scene on stage. */
  scene: Phaser.Scene | null = null
  readonly #scale: Phaser.Scale.ScaleManager
  readonly #shown = { x: 0, y: 0, zoom: 1, rotation: 0, centreX: 0, centreY: 0 }

  constructor(game: Phaser.Game) {
    this.canvas = game.canvas
    this.#scale = game.scale
  }

  noteDrawn(camera: Camera): void {
    const shown = this.#shown
    shown.x = camera.midPoint.x
    shown.y = camera.midPoint.y
    shown.zoom = camera.zoomX
    shown.rotation = camera.rotation
    shown.centreX = camera.centerX
    shown.centreY = camera.centerY
  }

  namedActors(): { actor: unknown; name: string }[] {
    const named = this.scene?.sys.displayList.getChildren().filter(({ name }) => name && !name.startsWith('cradl:'))
    return named?.map((actor) => ({ actor, name: actor.name })) ?? []
  }

  shownCamera(): CameraPose {
    const { x, y, zoom, rotation } = this.#shown
    return this.freeCamera ?? { x, y, zoom, roll: 0 - (rotation * 180) / Math.PI }
  }

  toScreen(place: Place): Point {
    const { x, y, zoom, roll } = this.shownCamera()
    const turned = rotate({ x: (place.x - x) * zoom, y: (place.y - y) * zoom }, -roll)
    const css = this.#cssPixels()
    return { x: (turned.x + this.#shown.centreX) * css.x, y: (turned.y + this.#shown.centreY) * css.y }
  }

  toWorld(point: Point): Place {
    const { x, y, zoom, roll } = this.shownCamera()
    const css = this.#cssPixels()
    const turned = rotate({ x: point.x / css.x - this.#shown.centreX, y: point.y / css.y - this.#shown.centreY }, roll)
    return { x: x + turned.x / zoom, y: y + turned.y / zoom }
  }

  /** CSS pixels for each of the game's. */
  #cssPixels(): Point {
    return { x: this.canvas.clientWidth / this.#scale.width, y: this.canvas.clientHeight / this.#scale.height }
  }
}
