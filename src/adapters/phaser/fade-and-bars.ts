import type Phaser from 'phaser'
import type { Screen } from '../../components/screen.js'
import type { Camera } from './camera.js'

const BAR_SHARE = 0.11

/**
 * Draws the fade and the letterbox over one scene, and so under any scene above it, such as a HUD or a pause menu.
 * Its camera and graphics are in none of the scene's lists, where the game would meet them.
 */
export class FadeAndBars {
  readonly #scene: Phaser.Scene
  readonly #graphics: Phaser.GameObjects.Graphics[]
  readonly #camera: Phaser.Cameras.Scene2D.Camera

  constructor(scene: Phaser.Scene) {
    const SceneCamera = scene.sys.cameras.main.constructor as typeof Phaser.Cameras.Scene2D.Camera
    this.#scene = scene
    this.#graphics = [scene.sys.make.graphics({}, false)]
    this.#camera = new SceneCamera(0, 0, 1, 1)
    this.#camera.setScene(scene)
  }

  draw({ x, y, width, height }: Camera, fade: Screen['fade'], letterbox: Screen['letterbox']): void {
    if (fade === 0 && letterbox === 0) return
    const bar = Math.round(height * BAR_SHARE * letterbox)
    const graphics = this.#graphics[0].clear()
    if (fade > 0) graphics.fillStyle(0, fade).fillRect(0, 0, width, height)
    if (bar > 0)
      graphics
        .fillStyle(0)
        .fillRect(0, 0, width, bar)
        .fillRect(0, height - bar, width, bar)
    this.#camera.setViewport(x, y, width, height)
    ;(this.#camera as unknown as Camera).preRender()
    this.#scene.sys.renderer.render(this.#scene, this.#graphics, this.#camera)
  }

  destroy(): void {
    this.#graphics[0].destroy()
    this.#camera.destroy()
  }
}
