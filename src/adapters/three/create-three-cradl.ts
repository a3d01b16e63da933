import type { Object3D, PerspectiveCamera, Scene } from 'three'
import type { CradlCore } from '../../cradl.js'
import { connectPage, type Page } from '../host/connect-page.js'
import type { EngineOptions } from '../host/engine-options.js'
import type { StageView } from '../host/stage-view.js'
import type { ClipOptions } from './clips.js'
import { Stage } from './stage.js'

export interface ThreeOptions extends EngineOptions<Object3D> {
  /** Only its canvas is used, which must be in the page. */
  readonly renderer: { readonly domElement: HTMLCanvasElement }
  readonly scene: Scene
  readonly camera: PerspectiveCamera
}

/** An install whose actors are the objects of one three.js scene. */
export interface ThreeCradl extends CradlCore<Object3D> {
  readonly view: StageView
  readonly page: Page
  /** Names an object for sequences. One whose own `name` is the binding needs no call. */
  bind(object: Object3D, name: string, options?: ClipOptions): void
  /** The one line of the game's loop. Call it after the game has moved its objects and camera, and before it renders. */
  update(seconds: number): void
}

export function createThreeCradl(options: ThreeOptions): ThreeCradl {
  const { renderer, scene, camera } = options
  if (!renderer?.domElement || !scene?.isScene || !camera?.isPerspectiveCamera) {
    throw new TypeError('createThreeCradl needs the game’s renderer, its Scene and its PerspectiveCamera.')
  }
  const stage = new Stage(renderer.domElement, scene, camera, options)
  const { cradl, view } = stage
  const { bind } = cradl
  const page = connectPage(cradl, renderer.domElement, options)
  return Object.assign(cradl, {
    view,
    page,
    bind(object: Object3D, name: string, clipOptions?: ClipOptions): void {
      if (!object?.isObject3D)
        throw new TypeError(`"${name}" must be bound to an Object3D, such as a glTF’s \`scene\`.`)
      bind(object, name)
      if (clipOptions) stage.clipOptions.set(object, clipOptions)
    },
    update(seconds: number): void {
      stage.restore()
      page.update(seconds)
      stage.afterTick()
    },
  })
}
