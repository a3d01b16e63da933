import type { Container, Renderer } from 'pixi.js'
import type { Cradl } from '../../cradl.js'
import type { Rig } from '../../rig/port.js'
import { countImagesInUse, provideImage } from '../host/images.js'
import { Actors } from './actors.js'
import { Attachments } from './attachments.js'
import { frameWorld, type HostCamera, withoutShake } from './camera.js'
import { Capture } from './capture.js'
import { createClipCheck } from './check-clip.js'
import { Loans } from './loans.js'
import {
  changePortrait,
  checkRange,
  DEFAULT_PORTRAIT,
  type PilotPreviewOptions,
  type PixiViewOptions,
  type PortraitSettings,
} from './options.js'
import { Overlay } from './overlay.js'
import { PilotPreview } from './pilot-preview.js'

/** Draws one install with Pixi. */
export interface PixiView {
  /** The portrait's widget, with the built-in look. It is made when first read, and again after it is destroyed. */
  readonly pilotPreview: Container
  /** The proxy and props of a sequence. Add it to the world. */
  readonly actors: Container
  /** The fade and the letterbox. Add it to the stage, over the world and under the HUD. */
  readonly overlay: Container
  /** While true, cameras do not shake and the cockpit does not sway. */
  reducedMotion: boolean
  /** World units from the top of the screen to the bottom at zoom 1. Undefined means one for each of the screen's. */
  viewHeight: number | undefined
  /** The captures made by this view, and the image files held by every view on the page. */
  readonly stats: { readonly captures: number; readonly images: number }

  /** Makes another widget. The portrait is captured and animated only while some widget is on screen. */
  createPilotPreview(options?: PilotPreviewOptions): Container
  /** Changes the named settings of the portrait and keeps the rest. */
  configurePortrait(settings: Partial<PortraitSettings>): void
  /**
   * Lets sequences move the container with the entity, hide it if it is the pawn, and play clips on `rig`. The container
   * is changed only while Pixi renders. It lasts until the entity or the container goes, or the returned function is called.
   */
  attach(entity: number, container: Container, rig?: Rig): () => void
  /** For a host that moves its own world: a sequence's camera takes the container over, only while Pixi renders. */
  attachWorld(world: Container): () => void
  /** For a host that leaves its world to CRADL: frames it by the sequence's camera, or else the host's. Call it every frame. */
  applyCamera(world: Container, hostCamera: HostCamera): void
  /** Mirrors the install's state and captures the portrait. Call it after each tick, before rendering. */
  draw(): void
  /** Destroys everything that the view made. Disposing of the install, or destroying the renderer, does this too. */
  dispose(): void
}

/** Call this before any rig is loaded, because it is what teaches the loader to decode images. */
export function createPixiView(cradl: Cradl, renderer: Renderer, options: PixiViewOptions = {}): PixiView {
  const { swaySpeed = 400, letterboxHeight = 0.11, reducedMotion = false } = options
  let { viewHeight } = options
  if (!renderer) throw new TypeError('createPixiView needs a renderer: await app.init() first')
  checkRange('swaySpeed', swaySpeed)
  checkRange('viewHeight', viewHeight)
  checkRange('letterboxHeight', letterboxHeight, 0.5)

  const capture = new Capture(cradl, renderer, changePortrait(DEFAULT_PORTRAIT, options.portrait), swaySpeed)
  const checkClip = createClipCheck(cradl)
  const actors = new Actors(cradl, checkClip)
  const overlay = new Overlay(letterboxHeight)
  const attachments = new Attachments(cradl, checkClip)
  const widgets = new Set<PilotPreview>()
  const worlds = new Set<Container>()
  const withdrawImages = cradl.loader.media?.provide('image', provideImage)
  const loans = new Loans(renderer, (borrow) => {
    attachments.lend(borrow)
    const camera = sequenceCamera()
    if (camera) for (const world of worlds) frameWorld(borrow(world), camera, renderer.screen, viewHeight)
  })
  let mainWidget: Container | null = null
  let reportedVisible: boolean | null = null
  let disposed = false
  let rendererIsGoing = false

  function sequenceCamera(): HostCamera | null {
    const { camera } = cradl.screen
    return camera && view.reducedMotion ? withoutShake(camera) : camera
  }

  function reportVisible(visible: boolean): void {
    if (visible !== reportedVisible && !cradl.disposed) cradl.setPreviewVisible(visible)
    reportedVisible = visible
  }

  function refuseIfDisposed(): void {
    if (disposed) throw new Error('this view has been disposed')
  }

  const view: PixiView = {
    actors: actors.container,
    overlay: overlay.container,
    reducedMotion,
    get viewHeight() {
      return viewHeight
    },
    set viewHeight(height) {
      checkRange('viewHeight', height)
      viewHeight = height
    },
    get pilotPreview() {
      if (!mainWidget || (mainWidget.destroyed && !disposed)) mainWidget = view.createPilotPreview()
      return mainWidget
    },
    get stats() {
      return { captures: capture.count, images: countImagesInUse() }
    },
    createPilotPreview(widgetOptions = {}) {
      refuseIfDisposed()
      const widget = new PilotPreview(cradl, capture.texture, widgetOptions)
      widgets.add(widget)
      return widget.once('destroyed', () => widgets.delete(widget))
    },
    configurePortrait(settings) {
      capture.settings = changePortrait(capture.settings, settings)
    },
    attach(entity, container, rig) {
      refuseIfDisposed()
      return attachments.add(entity, container, rig)
    },
    attachWorld(world) {
      const detach = (): void => void worlds.delete(world.off('destroyed', detach))
      worlds.add(world.on('destroyed', detach))
      return detach
    },
    applyCamera(world, hostCamera) {
      frameWorld(world, sequenceCamera() ?? hostCamera, renderer.screen, viewHeight)
    },
    draw() {
      if (disposed) return
      loans.settle()
      let visible = false
      for (const widget of widgets) visible = widget.isOnScreen() || visible
      reportVisible(visible)
      capture.update(visible, view.reducedMotion)
      for (const widget of widgets) {
        widget.fit(capture.settings)
        widget.refresh(view.reducedMotion)
      }
      actors.update()
      attachments.playClips()
      overlay.update(cradl.screen, renderer.screen)
    },
    dispose() {
      if (disposed) return
      disposed = true
      stopWaiting()
      // Pixi's runners cannot lose a member while they run.
      if (!rendererIsGoing) renderer.runners.destroy.remove(rendererWatcher)
      reportVisible(false)
      withdrawImages?.()
      for (const owned of [...widgets, loans, attachments, actors, overlay, capture]) owned.destroy()
    },
  }
  const stopWaiting = cradl.onDispose(view.dispose)
  const rendererWatcher = {
    destroy(): void {
      rendererIsGoing = true
      view.dispose()
    },
  }
  renderer.runners.destroy.add(rendererWatcher)
  return view
}
