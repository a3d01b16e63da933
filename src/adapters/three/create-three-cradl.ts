import type { Object3D, Scene } from 'three'
import type { CradlCore } from '../../cradl.js'
import { connectEngine, type Page } from '../host/connect-page.js'
import type { EngineOptions } from '../host/engine-options.js'
import type { EngineView } from '../host/stage-view.js'
import type { TroupeOptions } from '../host/troupe.js'
import { type GameCamera, isGameCamera } from './camera.js'
import type { ClipOptions } from './clips.js'
import { Stage } from './stage.js'

export interface ThreeOptions extends EngineOptions<Object3D>, TroupeOptions {
  /** Only its canvas is used, which must be in the page. Without one, as in Node, there is no input, overlay or extras. */
  readonly renderer?: { readonly domElement: HTMLCanvasElement }
  readonly scene: Scene
  readonly camera: GameCamera
}

/** An install whose actors are the objects of one three.js scene. */
export interface ThreeCradl extends CradlCore<Object3D> {
  readonly view: EngineView
  /** Undefined with no renderer. */
  readonly page: Page | undefined
  /** The game's camera, which shots are shown through. Set it when the game swaps its own. */
  camera: GameCamera
  /** Names an object for scenes. One whose own `name` is the binding needs no call. */
  bind(object: Object3D, name: string, options?: ClipOptions): void
  /** The one line of the game's loop. Call it after the game has moved its objects and camera, and before it renders. */
  update(seconds: number): void
  /** Runs `draw` with the scene's values on the objects and the camera, for passes, labels and picking. */
  frame<Result>(draw: () => Result): Result
}

const NO_CANVAS = { clientWidth: 0, clientHeight: 0 } as HTMLCanvasElement

export function createThreeCradl(options: ThreeOptions): ThreeCradl {
  const { renderer, scene, camera } = options
  const inPage = typeof document !== 'undefined'
  if (!scene?.isScene || !isGameCamera(camera) || (inPage && renderer && !renderer.domElement))
    throw new TypeError('createThreeCradl needs the game’s renderer, its Scene and its camera.')
  const stage = new Stage(renderer?.domElement ?? NO_CANVAS, scene, camera, options)
  const { cradl, view, driver } = stage
  const { bind } = cradl
  const page =
    inPage && renderer
      ? connectEngine(cradl, renderer.domElement, { project: view.project, ...options }, () => stage.afterTick())
      : undefined
  if (!page) cradl.on('problem', ({ message }) => options.onProblem?.(message))
  const own = {
    view,
    page,
    get camera(): GameCamera {
      return stage.camera
    },
    set camera(next: GameCamera) {
      if (!isGameCamera(next)) throw new TypeError('The camera must be a PerspectiveCamera or an OrthographicCamera.')
      stage.camera = next
    },
    bind(object: Object3D, name: string, clipOptions?: ClipOptions): void {
      if (!object?.isObject3D)
        throw new TypeError(`"${name}" must be bound to an Object3D, such as a glTF’s \`scene\`.`)
      bind(object, name)
      if (clipOptions) stage.puppetsOf(object)[0].clips.options = clipOptions
    },
    update(seconds: number): void {
      driver.reset()
      if (page) page.update(seconds)
      else if (!cradl.disposed) {
        cradl.tick(seconds)
        if (!cradl.disposed) stage.afterTick()
      }
    },
    frame: <Result>(draw: () => Result): Result => driver.during(draw),
  }
  return Object.defineProperties(cradl, Object.getOwnPropertyDescriptors(own)) as ThreeCradl
}
