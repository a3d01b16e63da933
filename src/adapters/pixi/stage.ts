import { Container, type Renderer } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import type { CameraPose } from '../../sequence/types.js'
import type { Anchor } from '../dom/anchor.js'
import { Driver, type Engine } from '../host/driver.js'
import { provideImage } from '../host/images.js'
import { Props } from '../host/props.js'
import type { EngineView } from '../host/stage-view.js'
import type { TroupeOptions } from '../host/troupe.js'
import { Attachments } from './attachments.js'
import { Camera, type HostCamera } from './camera.js'
import type { ClipSource } from './clips.js'
import { lifetimeOf, needRenderer } from './lifetime.js'
import { checkRange, type PixiStageOptions } from './options.js'
import { Overlay } from './overlay.js'
import { propsIn } from './props.js'
import { matrixWithin } from './puppet.js'
import { hookRenders } from './render-hooks.js'

/** Draws an instance's sequences with Pixi. */
export interface PixiStage<Actor = number> extends EngineView {
  /** The proxy and the props of every playback. Add it to the world. */
  readonly actors: Container
  /** The fade and the letterbox. Add it to the stage, over the world and under the HUD. */
  readonly overlay: Container
  /** While true, cameras do not shake and the cockpit does not sway. */
  reducedMotion: boolean
  /** World units from the top of the screen to the bottom at zoom 1. Undefined means one for each of the screen's. */
  viewHeight: number | undefined

  /**
   * Lets sequences move the container with the actor, hide it if it is the player, and play clips on it. The container is
   * changed only while Pixi renders. It lasts until the actor or the container goes, or the returned function is called.
   */
  attach(actor: Actor, container: Container, clips?: ClipSource): () => void
  /** For a game that moves its own world: a sequence's camera takes the container over, only while Pixi renders. */
  attachWorld(world: Container): () => void
  /** For a game that leaves its world to CRADL: frames it by the sequence's camera, or else the game's. Call it every frame. */
  applyCamera(world: Container, hostCamera: HostCamera): void
  /** The game's own camera, for the instance's `cameraOf`. Undefined until a world is attached or framed. */
  hostCamera(): CameraPose | undefined
  /** Mirrors the instance's state. Call it after each tick, before rendering. */
  draw(): void
  /** Runs `work` with the scene's values on the containers, as a render does, for culling or picking. */
  frame<Result>(work: () => Result): Result
  /** Destroys everything that it made. Disposing of the instance, or destroying the renderer, does this too. */
  dispose(): void
}

const UNCOVERED = { fade: 0, letterbox: 0 }

/** The view without the portrait. Call it before any rig is loaded, because it teaches the loader to decode images. */
export function createPixiStage<Actor>(
  cradl: CradlCore<Actor>,
  renderer: Renderer,
  options: PixiStageOptions = {},
): PixiStage<Actor> {
  // Here the host says what its actors are, so a property that a container lacks may well be its own.
  return buildStage(cradl, renderer, options, { customProperties: 'any' }).view
}

/** For an install whose actors are their own containers. */
interface ContainerActors<Actor> extends Pick<Engine<Actor>, 'parentOf'> {
  /** Hears of each actor that is looked for and has no container. */
  onUnattached?(actor: Actor): void
}

export function buildStage<Actor>(
  cradl: CradlCore<Actor>,
  renderer: Renderer,
  { letterboxHeight = 0.11, reducedMotion = false, viewHeight }: PixiStageOptions,
  troupe: TroupeOptions,
  { onUnattached, parentOf }: ContainerActors<Actor> = {},
): { view: PixiStage<Actor>; driver: Driver<Actor> } {
  needRenderer(renderer)
  checkRange('viewHeight', viewHeight)
  checkRange('letterboxHeight', letterboxHeight, 0.5)

  const { loader } = cradl
  const actors = new Container({ label: 'cradl actors', sortableChildren: true })
  const props = new Props(cradl, propsIn(actors), troupe)
  const overlay = new Overlay(letterboxHeight)
  const camera = Object.assign(new Camera(() => cradl.screen, renderer), { viewHeight, reducedMotion })
  const attachments = new Attachments(cradl, camera.isWorld)
  const driver = new Driver(cradl, { puppetsOf, parentOf, show: (edits) => camera.show(edits) }, troupe)
  const unhook = hookRenders(renderer, driver)
  const withdrawImages = loader.media?.provide('image', provideImage)
  const lifetime = lifetimeOf(cradl, renderer, () => {
    driver.reset()
    unhook()
    for (const owned of [attachments, props, actors, overlay]) owned.destroy()
    withdrawImages?.()
  })

  function puppetsOf(actor: Actor): ReturnType<typeof attachments.puppetsOf> {
    const puppets = attachments.puppetsOf(actor)
    if (puppets.length > 0 || lifetime.over) return puppets
    onUnattached?.(actor)
    return attachments.puppetsOf(actor)
  }

  function anchorOf(container: Container | undefined): Anchor | null {
    if (!container || container.destroyed) return null
    for (let part: Container | null = container; part; part = part.parent) if (!part.visible) return null
    const bounds = container.getLocalBounds().clone()
    const { screen, canvas } = renderer
    const toWorld = matrixWithin(container, camera.isWorld)
    const scale = ((canvas as HTMLCanvasElement).clientWidth || screen.width) / screen.width
    if (toWorld) bounds.applyMatrix(toWorld.prepend(camera.toCss()))
    else bounds.applyMatrix(container.getGlobalTransform().scale(scale, scale))
    return { x: (bounds.minX + bounds.maxX) / 2, y: bounds.minY, height: bounds.height }
  }

  const view: PixiStage<Actor> = {
    canvas: renderer.canvas as HTMLCanvasElement,
    actors,
    overlay: overlay.container,
    get reducedMotion() {
      return camera.reducedMotion
    },
    set reducedMotion(reduced) {
      camera.reducedMotion = reduced
    },
    get viewHeight() {
      return camera.viewHeight
    },
    set viewHeight(height) {
      checkRange('viewHeight', height)
      camera.viewHeight = height
    },
    get freeCamera() {
      return camera.free
    },
    set freeCamera(pose) {
      camera.free = pose
    },
    attach(actor, container, clips) {
      lifetime.check()
      return attachments.add(actor, container, clips)
    },
    attachWorld: (world) => camera.attach(world),
    applyCamera: (world, hostCamera) => camera.frame(world, hostCamera),
    hostCamera: () => camera.host(),
    shownCamera: () => camera.shown(),
    toScreen(place) {
      const { x, y } = camera.toCss().apply(place)
      return { x, y }
    },
    toWorld(point) {
      const { x, y } = camera.toCss().applyInverse(point)
      return { x, y }
    },
    project: (actor) =>
      driver.during(() => anchorOf(props.displayOf(actor) ?? puppetsOf(actor as Actor)[0]?.container)),
    clipsOf: (actor) => driver.clipsOf(actor as Actor),
    frame: (work) => driver.during(work),
    draw() {
      if (lifetime.over) return
      driver.reset()
      if (!actors.destroyed) props.update()
      overlay.update(camera.free ? UNCOVERED : cradl.screen, renderer.screen)
    },
    dispose: lifetime.end,
  }
  return { view, driver }
}
