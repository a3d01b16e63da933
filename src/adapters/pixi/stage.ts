import type { Container, Renderer } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import type { CameraPose } from '../../sequence/types.js'
import { provideImage } from '../host/images.js'
import type { StageView } from '../host/stage-view.js'
import { Actors } from './actors.js'
import { Attachments } from './attachments.js'
import { Camera, type HostCamera } from './camera.js'
import type { ClipSource } from './clip-player.js'
import { lifetimeOf, needRenderer } from './lifetime.js'
import { checkRange, type PixiStageOptions } from './options.js'
import { Overlay } from './overlay.js'
import { RenderHooks } from './render-hooks.js'
import { reportClipsTo, reportTo } from './report.js'

/** Draws an install's sequences with Pixi. */
export interface PixiStage<Actor = number> extends StageView {
  /** The proxy and the props of every playback. Add it to the world. */
  readonly actors: Container
  /** The fade and the letterbox. Add it to the stage, over the world and under the HUD. */
  readonly overlay: Container
  /** While true, cameras do not shake and the cockpit does not sway. */
  reducedMotion: boolean
  /** World units from the top of the screen to the bottom at zoom 1. Undefined means one for each of the screen's. */
  viewHeight: number | undefined

  /**
   * Lets sequences move the container with the actor, hide it if it is the pawn, and play clips on it. The container is
   * changed only while Pixi renders. It lasts until the actor or the container goes, or the returned function is called.
   */
  attach(actor: Actor, container: Container, clips?: ClipSource): () => void
  /** For a host that moves its own world: a sequence's camera takes the container over, only while Pixi renders. */
  attachWorld(world: Container): () => void
  /** For a host that leaves its world to CRADL: frames it by the sequence's camera, or else the host's. Call it every frame. */
  applyCamera(world: Container, hostCamera: HostCamera): void
  /** The host's own camera, for the install's `cameraOf`. Undefined until a world is attached or framed. */
  hostCamera(): CameraPose | undefined
  /** Mirrors the install's state. Call it after each tick, before rendering. */
  draw(): void
  /** Destroys everything that it made. Disposing of the install, or destroying the renderer, does this too. */
  dispose(): void
}

const UNCOVERED = { fade: 0, letterbox: 0 }

/** The view without the portrait. Call it before any rig is loaded, because it teaches the loader to decode images. */
export function createPixiStage<Actor>(
  cradl: CradlCore<Actor>,
  renderer: Renderer,
  { letterboxHeight = 0.11, reducedMotion = false, viewHeight }: PixiStageOptions = {},
): PixiStage<Actor> {
  needRenderer(renderer)
  checkRange('viewHeight', viewHeight)
  checkRange('letterboxHeight', letterboxHeight, 0.5)

  const { loader } = cradl
  const reportClip = reportClipsTo(cradl)
  const actors = new Actors(cradl, reportClip)
  const overlay = new Overlay(letterboxHeight)
  const attachments = new Attachments(cradl, { loader, report: reportTo(cradl), reportClip })
  const camera = Object.assign(new Camera(() => cradl.screen, renderer), { viewHeight, reducedMotion })
  const hooks = new RenderHooks(renderer, [attachments, camera])
  const withdrawImages = loader.media?.provide('image', provideImage)
  const lifetime = lifetimeOf(cradl, renderer, () => {
    for (const owned of [hooks, attachments, actors, overlay]) owned.destroy()
    withdrawImages?.()
  })

  return {
    canvas: renderer.canvas as HTMLCanvasElement,
    actors: actors.container,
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
    draw() {
      if (lifetime.over) return
      hooks.restore()
      actors.update()
      attachments.playClips()
      overlay.update(camera.free ? UNCOVERED : cradl.screen, renderer.screen)
    },
    dispose: lifetime.end,
  }
}
