import { type Renderer, RenderTexture } from 'pixi.js'
import type { Cradl } from '../../cradl.js'
import { Sway } from '../../rig/sway.js'
import type { PortraitSettings } from './options.js'
import { PortraitScene } from './portrait-scene.js'
import { reportTo } from './report.js'
import { showsPortrait } from './shows-portrait.js'

/** Ticks jitter, so a capture is due a little early rather than a whole frame late. */
const EARLY = 0.002
const STILL = { x: 0, y: 0 }

/** Renders the portrait's scene into its one texture, and tells the install which revision it holds. */
export class Capture {
  /** How many times the scene has been rendered. */
  count = 0
  settings: PortraitSettings
  readonly #cradl: Cradl
  readonly #renderer: Renderer
  readonly #scene: PortraitScene
  readonly #sway: Sway
  #texture: RenderTexture | null = null
  #swayedAt = 0
  #swayedPawn: number | null = null
  #dueAt = 0
  #wasShowing = false
  #lost = false
  #failedRevision = -1

  constructor(cradl: Cradl, renderer: Renderer, settings: PortraitSettings, swaySpeed: number) {
    this.settings = settings
    this.#cradl = cradl
    this.#renderer = renderer
    this.#scene = new PortraitScene(renderer, reportTo(cradl))
    this.#sway = new Sway(swaySpeed)
    renderer.runners.contextChange.add(this)
    // A view made after another was disposed starts with no picture, whatever the install was last told.
    if (cradl.preview.captured) cradl.loseCapture()
  }

  /** Made on first use, so that a host without a portrait pays nothing for it. */
  get texture(): RenderTexture {
    const { width, height } = this.settings
    this.#texture ??= RenderTexture.create({ width, height, resolution: this.#resolution, dynamic: true })
    return this.#texture
  }

  /** Pixi calls this when a lost context is back, with every render texture blank. */
  contextChange(): void {
    this.#cradl.loseCapture()
  }

  update(seen: boolean, still: boolean): void {
    const cradl = this.#cradl
    const { preview, previewScene } = cradl
    this.#scene.show(previewScene.cockpit.rig, previewScene.pilot.rig)
    if (this.#contextIsLost() || !seen || !preview.active) return
    this.#feelMotion()
    const resized = this.#fit()
    // Whatever the cap, the first frame that is seen must be a fresh one.
    const showing = showsPortrait(cradl)
    const revealed = showing && !this.#wasShowing
    this.#wasShowing = showing
    if (!preview.wantsCapture || preview.revision === this.#failedRevision) return
    const due = showing && cradl.time >= this.#dueAt - EARLY
    if (due || revealed || resized || !preview.captured) this.#render(still)
  }

  destroy(): void {
    this.#renderer.runners.contextChange.remove(this)
    this.#scene.destroy()
    this.#texture?.destroy(true)
  }

  get #resolution(): number {
    return this.settings.resolution ?? this.#renderer.resolution
  }

  #contextIsLost(): boolean {
    // Polled, because the browser's event comes some time after the context has gone.
    const lost = 'gl' in this.#renderer && this.#renderer.gl.isContextLost()
    if (lost && !this.#lost) this.#cradl.loseCapture()
    this.#lost = lost
    return lost
  }

  #feelMotion(): void {
    const { pawn, time } = this.#cradl
    const same = pawn !== null && pawn === this.#swayedPawn
    this.#sway.update(same ? this.#cradl.poseOf(pawn) : undefined, time - this.#swayedAt)
    this.#swayedPawn = pawn
    this.#swayedAt = time
  }

  /** Resizing clears a render texture, so this says whether it did. */
  #fit(): boolean {
    const { width, height } = this.settings
    return this.texture.source.resize(width, height, this.#resolution)
  }

  #render(still: boolean): void {
    const cradl = this.#cradl
    const scene = this.#scene
    const { revision } = cradl.preview
    const { width, height, maxFps } = this.settings
    try {
      scene.pose(width, height, still ? STILL : this.#sway, still)
      this.#renderer.render({ container: scene.root, target: this.texture, clear: true, clearColor: scene.backdrop })
    } catch (error) {
      this.#failedRevision = revision
      reportTo(cradl)('The portrait cannot be captured', error)
      return
    }
    this.count++
    // Counting from when it was due, not from now, holds the cap's average at any tick rate.
    const interval = 1 / maxFps
    const late = cradl.time - this.#dueAt
    this.#dueAt = (late >= -EARLY && late < interval ? this.#dueAt : cradl.time) + interval
    if (!cradl.preview.captured) cradl.acknowledgeCapture(revision)
  }
}
