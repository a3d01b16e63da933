import { batch } from '@preact/signals'
import type { CameraPose } from 'cradl'
import type { GameLink } from '../../../adapters/editor/link.js'
import { createFrameLoop, type FrameLoop } from './frame-loop.js'
import { editorShown } from './game.js'
import { viewportSize } from './posed.js'

/** What the game is made to show. */
export interface Showing {
  /** Runs on each of the editor's frames. `ownCamera` is the game's, whatever shows. */
  frame(ownCamera: CameraPose, magnification: number): void
  /** The editor has opened. */
  show?(): void
  /** The editor has closed, or has gone to another page. */
  hide(): void
}

/** Keeps the running game in the place of an element. The game ticks and draws as it always does. */
export class GameWindow {
  readonly #loop: FrameLoop
  readonly #stopWatching: () => void
  #ownCamera: CameraPose

  constructor(
    private readonly game: GameLink,
    private readonly element: HTMLElement,
    private readonly showing: Showing,
  ) {
    this.#ownCamera = { ...game.view.shownCamera() }
    this.#loop = createFrameLoop(game.view.canvas, () => batch(() => this.#frame()))
    this.#stopWatching = editorShown.subscribe((shown) => {
      if (!shown) return this.#hide()
      showing.show?.()
      this.#loop.wake()
    })
  }

  dispose(): void {
    this.#stopWatching()
    this.#loop.stop()
    this.#hide()
  }

  #hide(): void {
    if (this.game.cradl.disposed) return
    this.showing.hide()
    this.game.view.freeCamera = null
  }

  #frame(): boolean {
    const { cradl, view, open } = this.game
    if (!open) return false
    if (!view.freeCamera && !cradl.screen.camera) this.#ownCamera = { ...view.shownCamera() }
    const { clientWidth, clientHeight } = view.canvas
    this.showing.frame(this.#ownCamera, viewportSize.value.width / clientWidth)
    this.element.style.setProperty('--aspect', String(clientWidth / clientHeight))
    this.game.showIn(this.element.getBoundingClientRect())
    return true
  }
}
