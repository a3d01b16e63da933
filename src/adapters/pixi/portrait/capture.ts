import type { Renderer } from 'pixi.js'
import { Sway } from '../../../rig/sway.js'
import { reportTo } from '../report.js'
import type { PortraitInstall } from './install.js'
import { type SceneTexture, STILL } from './scene-texture.js'
import { showsPortrait } from './shows-portrait.js'

/** Ticks jitter, so a capture is due a little early rather than a whole frame late. */
const EARLY = 0.002

/** Decides when the pilot's scene is rendered, and tells the install which revision the texture holds. */
export class Capture {
  readonly #cradl: PortraitInstall
  readonly #renderer: Renderer
  readonly #target: SceneTexture
  readonly #sway: Sway
  #swayedAt = 0
  #swayedPawn: unknown = null
  #dueAt = 0
  #wasShowing = false
  #lost = false
  #failedRevision = -1

  constructor(cradl: PortraitInstall, renderer: Renderer, target: SceneTexture, swaySpeed: number) {
    this.#cradl = cradl
    this.#renderer = renderer
    this.#target = target
    this.#sway = new Sway(swaySpeed)
    renderer.runners.contextChange.add(this)
    // A view made after another was disposed starts with no picture, whatever the install was last told.
    if (cradl.preview.captured) cradl.loseCapture()
  }

  /** Pixi calls this when a lost context is back, with every render texture blank. */
  contextChange(): void {
    this.#cradl.loseCapture()
  }

  update(seen: boolean, still: boolean): void {
    const cradl = this.#cradl
    const { preview, previewScene } = cradl
    this.#target.scene.show(previewScene.cockpit.rig, previewScene.pilot.rig)
    if (this.#contextIsLost() || !seen || !preview.active) return
    this.#feelMotion()
    const resized = this.#target.fit()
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
  }

  #contextIsLost(): boolean {
    const lost = this.#target.contextIsLost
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

  #render(still: boolean): void {
    const cradl = this.#cradl
    const { revision } = cradl.preview
    try {
      this.#target.render(still ? STILL : this.#sway, still)
    } catch (error) {
      this.#failedRevision = revision
      reportTo(cradl)('The portrait cannot be captured', error)
      return
    }
    // Counting from when it was due, not from now, holds the cap's average at any tick rate.
    const interval = 1 / this.#target.settings.maxFps
    const late = cradl.time - this.#dueAt
    this.#dueAt = (late >= -EARLY && late < interval ? this.#dueAt : cradl.time) + interval
    if (!cradl.preview.captured) cradl.acknowledgeCapture(revision)
  }
}
