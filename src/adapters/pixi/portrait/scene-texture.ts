import { type Renderer, RenderTexture } from 'pixi.js'
import type { Point } from '../../../sequence/types.js'
import type { PortraitSettings } from '../options.js'
import type { Report } from '../report.js'
import type { PortraitHit } from './hit-test.js'
import { PortraitScene } from './scene.js'

export const STILL: Point = { x: 0, y: 0 }

/** A portrait's scene, and the one texture that it is rendered into. The pilot's and every speaker's go this way. */
export class SceneTexture {
  /** How many times the scene has been rendered. */
  count = 0
  settings: PortraitSettings
  readonly scene: PortraitScene
  readonly #renderer: Renderer
  #texture: RenderTexture | null = null

  constructor(renderer: Renderer, settings: PortraitSettings, report: Report) {
    this.settings = settings
    this.scene = new PortraitScene(renderer, report)
    this.#renderer = renderer
  }

  /** Made on first use, so that a host without a portrait pays nothing for it. */
  get texture(): RenderTexture {
    const { width, height } = this.settings
    this.#texture ??= RenderTexture.create({ width, height, resolution: this.#resolution, dynamic: true })
    return this.#texture
  }

  /** Polled, because the browser's event comes some time after the context has gone. */
  get contextIsLost(): boolean {
    return 'gl' in this.#renderer && this.#renderer.gl.isContextLost()
  }

  /** Resizing clears a render texture, so this says whether it did. */
  fit(): boolean {
    const { width, height } = this.settings
    return this.texture.source.resize(width, height, this.#resolution)
  }

  render(sway: Point, still: boolean): void {
    const { scene, settings } = this
    scene.pose(settings.width, settings.height, sway, still)
    this.#renderer.render({ container: scene.root, target: this.texture, clear: true, clearColor: scene.backdrop })
    this.count++
  }

  /** `x` and `y` run from 0 to 1. */
  hitAt(x: number, y: number): PortraitHit {
    const { role = null, path = [] } =
      this.scene.hitAt({ x: x * this.settings.width, y: y * this.settings.height }) ?? {}
    return { role, part: path[0] ?? null, path, x, y }
  }

  destroy(): void {
    this.scene.destroy()
    this.#texture?.destroy(true)
  }

  get #resolution(): number {
    return this.settings.resolution ?? this.#renderer.resolution
  }
}
