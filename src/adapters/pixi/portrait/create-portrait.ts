import type { Container, Renderer } from 'pixi.js'
import type { CradlCore } from '../../../cradl.js'
import { portrait } from '../../../systems/portrait/feature.js'
import { countImagesInUse, provideImage } from '../../host/images.js'
import { lifetimeOf, needRenderer } from '../lifetime.js'
import {
  changePortrait,
  checkRange,
  DEFAULT_PORTRAIT,
  type PilotPreviewOptions,
  type PixiPortraitOptions,
  type PortraitSettings,
} from '../options.js'
import { reportTo } from '../report.js'
import { Capture } from './capture.js'
import type { PortraitHit } from './hit-test.js'
import { type PortraitInstall, reportVisible } from './install.js'
import { PilotPreview } from './pilot-preview.js'
import { SceneTexture } from './scene-texture.js'
import { showsPortrait } from './shows-portrait.js'

/** Draws the pilot's portrait with Pixi. */
export interface PixiPortrait {
  /** The portrait's widget, with the built-in look. It is made when first read, and again after it is destroyed. */
  readonly pilotPreview: Container
  /** While true, the cockpit does not sway. */
  reducedMotion: boolean
  /** The captures made by this view, and the image files held by every view on the page. */
  readonly stats: { readonly captures: number; readonly images: number }

  /** Makes another widget. The portrait is captured and animated only while some widget is on screen. */
  createPilotPreview(options?: PilotPreviewOptions): Container
  /** Changes the named settings of the portrait and keeps the rest. */
  configurePortrait(settings: Partial<PortraitSettings>): void
  /** Makes the widgets take clicks and taps, which then do not reach the game, until the returned function is called. */
  onPortraitHit(listener: (hit: PortraitHit) => void): () => void
  /** Captures the portrait. Call it after each tick, before rendering. */
  sync(): void
  /** Destroys everything that it made. Disposing of the instance, or destroying the renderer, does this too. */
  dispose(): void
}

/** The portrait without the rest of the view. Call it before any rig is loaded. */
export function createPixiPortrait<Actor>(
  core: CradlCore<Actor>,
  renderer: Renderer,
  options: PixiPortraitOptions = {},
): PixiPortrait {
  return createPilotView(core, renderer, options).view
}

/** The same, with the hit test that a canvas of its own needs. */
export function createPilotView<Actor>(
  core: CradlCore<Actor>,
  renderer: Renderer,
  { swaySpeed = 400, reducedMotion = false, portrait: asked }: PixiPortraitOptions,
): { readonly view: PixiPortrait; hitAt(x: number, y: number): PortraitHit | null } {
  needRenderer(renderer)
  checkRange('swaySpeed', swaySpeed)
  const settings = changePortrait(DEFAULT_PORTRAIT, asked)
  const cradl = core.use(portrait) as PortraitInstall
  const target = new SceneTexture(renderer, settings, reportTo(cradl))
  const capture = new Capture(cradl, renderer, target, swaySpeed)
  const widgets = new Set<PilotPreview>()
  const listeners = new Set<{ readonly listener: (hit: PortraitHit) => void }>()
  const withdrawImages = cradl.loader.media?.provide('image', provideImage)
  const lifetime = lifetimeOf(cradl, renderer, () => {
    setVisible(false)
    for (const owned of [...widgets, capture, target]) owned.destroy()
    withdrawImages?.()
  })
  let mainWidget: Container | null = null
  let reported: boolean | null = null

  function setVisible(visible: boolean): void {
    if (visible !== reported) reportVisible(cradl, target, visible)
    reported = visible
  }

  function hitAt(x: number, y: number): PortraitHit | null {
    return cradl.screen.hud && showsPortrait(cradl) ? target.hitAt(x, y) : null
  }

  function onTap(x: number, y: number): void {
    const hit = hitAt(x, y)
    if (hit) for (const { listener } of [...listeners]) listener(hit)
  }

  const view: PixiPortrait = {
    reducedMotion,
    get pilotPreview() {
      if (!mainWidget || (mainWidget.destroyed && !lifetime.over)) mainWidget = view.createPilotPreview()
      return mainWidget
    },
    get stats() {
      return { captures: target.count, images: countImagesInUse() }
    },
    createPilotPreview(widgetOptions = {}) {
      lifetime.check()
      const widget = new PilotPreview(cradl, target.texture, widgetOptions, onTap)
      widgets.add(widget)
      return widget.once('destroyed', () => widgets.delete(widget))
    },
    configurePortrait(changes) {
      target.settings = changePortrait(target.settings, changes)
    },
    onPortraitHit(listener) {
      const entry = { listener }
      listeners.add(entry)
      return () => void listeners.delete(entry)
    },
    sync() {
      if (lifetime.over) return
      let visible = false
      for (const widget of widgets) visible = widget.isOnScreen() || visible
      setVisible(visible)
      capture.update(visible, view.reducedMotion)
      for (const widget of widgets) {
        widget.fit(target.settings)
        widget.refresh(view.reducedMotion)
        widget.takeTaps(listeners.size > 0)
      }
    },
    dispose: lifetime.end,
  }
  return { view, hitAt }
}
