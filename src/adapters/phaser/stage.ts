import type Phaser from 'phaser'
import type { CradlCore } from '../../cradl.js'
import { Props } from '../host/props.js'
import { CameraDriver, mainCameraOf } from './camera.js'
import { FadeAndBars } from './fade-and-bars.js'
import { SceneInput } from './input.js'
import type { Drawable, PhaserActor, PhaserOptions } from './options.js'
import { propsIn } from './props.js'
import type { PhaserView } from './view.js'

/** Shows the install in one scene: its camera, the props, and the fade. */
export class Stage {
  readonly scene: Phaser.Scene
  readonly #cradl: CradlCore<PhaserActor>
  readonly #view: PhaserView
  readonly #options: PhaserOptions
  readonly props: Props<PhaserActor, Drawable>
  readonly #input: SceneInput
  readonly #camera = new CameraDriver()
  #fadeAndBars: FadeAndBars | undefined

  constructor(cradl: CradlCore<PhaserActor>, scene: Phaser.Scene, view: PhaserView, options: PhaserOptions) {
    this.scene = scene
    this.#cradl = cradl
    this.#view = view
    this.#options = options
    this.#input = new SceneInput(scene)
    this.props = new Props(cradl, propsIn(scene, options.sortByY ?? false), options)
    scene.sys.events.on('prerender', this.#beforeRender, this).on('render', this.#afterRender, this)
  }

  beforeTick(): void {
    // A render that threw never reached its end.
    this.#camera.restore()
    const camera = mainCameraOf(this.scene)
    if (!camera || !this.#cradl.screen.camera || !this.scene.sys.isVisible()) return
    this.#camera.follow(camera, camera._follow ? this.#cradl.overrideOf(camera._follow) : undefined)
  }

  holdInput(held: boolean): void {
    this.#input.hold(held && this.#options.holdInput !== false)
  }

  destroy(): void {
    this.scene.sys.events.off('prerender', this.#beforeRender, this).off('render', this.#afterRender, this)
    this.#camera.restore()
    this.#input.destroy()
    this.props.destroy()
    this.#fadeAndBars?.destroy()
  }

  #beforeRender(): void {
    const { screen } = this.#cradl
    const { freeCamera } = this.#view
    this.scene.sys.depthSort()
    const camera = mainCameraOf(this.scene)
    if (camera)
      this.#camera.apply(camera, freeCamera ?? screen.camera, !freeCamera && this.#options.cameraBounds !== false)
  }

  #afterRender(): void {
    const { fade, letterbox } = this.#cradl.screen
    const camera = mainCameraOf(this.scene)
    this.#camera.restore()
    if (!camera || this.#view.freeCamera) return
    const { overlay } = this.#options
    this.#fadeAndBars ??= new FadeAndBars(this.scene)
    this.#fadeAndBars.draw(camera, overlay?.fade === false ? 0 : fade, overlay?.letterbox === false ? 0 : letterbox)
  }
}
