import type { World } from 'bitecs'
import type { Object3D, Scene } from 'three'
import type { CradlCore } from '../../cradl.js'
import { connectEngine, type Page } from '../host/connect-page.js'
import type { EngineOptions } from '../host/engine-options.js'
import type { EngineView } from '../host/stage-view.js'
import type { TroupeOptions } from '../host/troupe.js'
import { type GameCamera, isGameCamera } from './camera.js'
import { type Cast, Entities, OBJECTS } from './cast.js'
import type { ClipOptions } from './clips.js'
import { Stage } from './stage.js'

export interface ThreeOptions<Actor = Object3D> extends EngineOptions<Actor>, TroupeOptions {
  /** Only its canvas is used, which must be in the page. Without one, as in Node, there is no input, overlay or extras. */
  readonly renderer?: { readonly domElement: HTMLCanvasElement }
  readonly scene: Scene
  readonly camera: GameCamera
}

/** For a game whose actors are the entities of a bitECS 0.4 world. */
export interface ThreeWorldOptions extends ThreeOptions<number> {
  readonly world: World
  /** The object that draws an entity, if any does. */
  readonly objectOf: (entity: number) => Object3D | undefined
}

/** An instance whose actors are the objects of one three.js scene, or the entities that those draw. */
export interface ThreeCradl<Actor = Object3D> extends CradlCore<Actor> {
  readonly view: EngineView
  /** Undefined with no renderer. */
  readonly page: Page | undefined
  /** The game's camera, which shots are shown through. Set it when the game swaps its own. */
  camera: GameCamera
  /** Names an object for scenes. One whose own `name` is the binding needs no call. */
  bind(actor: Actor, name: string, options?: ClipOptions): void
  /** Makes it the player, with its clips for directions that walk `Player`. */
  possess(actor: Actor, options?: ClipOptions): void
  /** The one line of the game's loop. Call it after the game has moved its objects and camera, and before it renders. */
  update(seconds: number): void
  /** Runs `draw` with the scene's values on the objects and the camera, for passes, labels and picking. */
  frame<Result>(draw: () => Result): Result
}

const NO_CANVAS = { clientWidth: 0, clientHeight: 0 } as HTMLCanvasElement

export function createThreeCradl(options: ThreeWorldOptions): ThreeCradl<number>
export function createThreeCradl(options: ThreeOptions): ThreeCradl
export function createThreeCradl(options: ThreeOptions | ThreeWorldOptions): ThreeCradl | ThreeCradl<number> {
  const { world, objectOf } = options as Partial<ThreeWorldOptions>
  if (!world && !objectOf) return install(options as ThreeOptions, () => OBJECTS)
  if (!world || typeof objectOf !== 'function')
    throw new TypeError('To share a bitECS world, createThreeCradl needs both `world` and `objectOf(entity)`.')
  return install(options as ThreeWorldOptions, (cradl) => new Entities(cradl, objectOf))
}

function install<Actor>(
  options: ThreeOptions<Actor>,
  castOf: (cradl: CradlCore<Actor>) => Cast<Actor>,
): ThreeCradl<Actor> {
  const { renderer, scene, camera } = options
  const inPage = typeof document !== 'undefined'
  if (!scene?.isScene || !isGameCamera(camera) || (inPage && renderer && !renderer.domElement))
    throw new TypeError('createThreeCradl needs the game’s renderer, its Scene and its camera.')
  const stage = new Stage(renderer?.domElement ?? NO_CANVAS, options, castOf)
  const { cradl, view, driver } = stage
  const { bind, possess } = cradl
  const page =
    inPage && renderer
      ? connectEngine(cradl, renderer.domElement, { project: view.project, ...options }, () => stage.afterTick())
      : undefined
  if (!page) cradl.on('problem', ({ message }) => options.onProblem?.(message))

  function giveClips(actor: Actor, name: string, clipOptions: ClipOptions | undefined): void {
    const [puppet] = stage.puppetsOf(actor)
    if (puppet && clipOptions) puppet.clips.options = clipOptions
    // An entity may be named before its model has loaded.
    if (puppet || (stage.cast instanceof Entities && !clipOptions)) return
    throw new TypeError(
      `"${name}" must be bound to an Object3D, such as a glTF’s \`scene\`, or an entity that has one.`,
    )
  }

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
    bind(actor: Actor, name: string, clipOptions?: ClipOptions): void {
      giveClips(actor, name, clipOptions)
      bind(actor, name)
    },
    possess(actor: Actor, clipOptions?: ClipOptions): void {
      giveClips(actor, 'Player', clipOptions)
      possess(actor)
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
  return Object.defineProperties(cradl, Object.getOwnPropertyDescriptors(own)) as ThreeCradl<Actor>
}
