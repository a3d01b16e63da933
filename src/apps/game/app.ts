import type { Audio } from 'cradl/audio'
import type { DialogueBox, DomInput, Overlay } from 'cradl/dom'
import type { PixiView } from 'cradl/pixi'
import type { Game } from './flow/game.js'
import { tickGame } from './flow/tick.js'
import type { Saves } from './save/saves.js'
import { playEffects } from './sounds.js'
import type { Ui } from './ui/mount.js'
import type { Canvas } from './view/renderer.js'
import type { Scene } from './view/scene.js'

/** The game in a page: the headless run, and everything that shows, sounds, steers and saves it. */
export interface App {
  readonly game: Game
  readonly canvas: Canvas
  readonly view: PixiView
  readonly scene: Scene
  readonly audio: Audio
  readonly input: DomInput
  readonly overlay: Overlay
  readonly dialogue: DialogueBox
  readonly ui: Ui
  readonly saves: Saves
}

/** Everything in a frame but its picture. */
export function step(app: App, seconds: number): void {
  const { game, audio, ui } = app
  app.input.poll()
  tickGame(game, seconds)
  audio.sync()
  playEffects(game, audio)
  app.canvas.adapt(seconds)
  app.overlay.sync()
  app.dialogue.sync()
  ui.sync()
  app.scene.advance(ui.slots)
  app.saves.sync()
}

export function draw({ scene, canvas }: App): void {
  scene.draw()
  canvas.renderer.render(scene.stage)
}

/** Plays frames until one throws. */
export function run(app: App): Promise<never> {
  return new Promise((_, fail) => {
    let previous: number | undefined
    requestAnimationFrame(function frame(now) {
      try {
        step(app, Math.max(0, now - (previous ?? now)) / 1000)
        draw(app)
        previous = now
        requestAnimationFrame(frame)
      } catch (error) {
        app.audio.dispose()
        fail(error)
      }
    })
  })
}

/** Leaves the clock to a test or a benchmark, which finds this as `window.lanternRun`. */
export interface Manual extends App {
  step(ticks?: number, seconds?: number): void
  draw(): void
}

export function handOver(app: App): void {
  const lanternRun: Manual = {
    ...app,
    step(ticks = 1, seconds = 1 / 60) {
      for (let tick = 0; tick < ticks; tick++) step(app, seconds)
    },
    draw: () => draw(app),
  }
  Object.assign(window, { lanternRun })
}
