import { autoDetectRenderer, Container, Sprite } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import type { PortraitSettings } from '../pixi/options.js'
import { createPilotView } from '../pixi/portrait/create-portrait.js'
import type { PortraitHit } from '../pixi/portrait/hit-test.js'
import { SceneTexture, STILL } from '../pixi/portrait/scene-texture.js'
import { reportTo } from '../pixi/report.js'
import type { PortraitOptions, PortraitSubject } from './types.js'

/** The part of a portrait's canvas that needs Pixi. */
export interface Painter {
  /** Null clears the canvas, and lets go of what it showed. */
  paint(subject: PortraitSubject): void
  hitAt(x: number, y: number): PortraitHit | null
  destroy(): void
}

export async function createPainter<Actor>(
  cradl: CradlCore<Actor>,
  canvas: HTMLCanvasElement,
  settings: PortraitSettings,
  { swaySpeed, reducedMotion, labels }: PortraitOptions,
): Promise<Painter> {
  const { width, height } = settings
  const renderer = await autoDetectRenderer({
    canvas,
    width,
    height,
    resolution: settings.resolution ?? 1,
    preference: 'webgl',
    backgroundAlpha: 0,
    skipExtensionImports: true,
  })
  // Present if the page's own game has loaded Pixi's events. The canvas takes its clicks from the DOM.
  renderer.events?.setTargetElement(null as never)
  const speaker = new SceneTexture(renderer, settings, reportTo(cradl))
  const stage = new Container()
  let picture: Sprite | undefined
  let pilot: ReturnType<typeof createPilotView> | undefined
  let widget: Container | undefined
  let shown: PortraitSubject = null

  return {
    paint(subject) {
      const rig = subject === 'pilot' ? null : subject
      shown = subject
      speaker.scene.show(null, rig)
      if (subject === 'pilot') {
        pilot ??= createPilotView(cradl, renderer, {
          swaySpeed,
          reducedMotion,
          portrait: { ...settings, maxFps: Infinity },
        })
        widget ??= stage.addChild(pilot.view.createPilotPreview({ labels }))
      } else if (rig) picture ??= stage.addChild(new Sprite(speaker.texture))
      if (widget) widget.visible = subject === 'pilot'
      if (picture) picture.visible = rig !== null
      pilot?.view.sync()
      if (speaker.contextIsLost) return
      if (rig) speaker.render(STILL, true)
      renderer.render(stage)
    },
    hitAt: (x, y) => (shown === 'pilot' ? (pilot?.hitAt(x, y) ?? null) : shown && speaker.hitAt(x, y)),
    destroy() {
      pilot?.view.dispose()
      stage.destroy({ children: true })
      speaker.destroy()
      renderer.destroy()
    },
  }
}
