import type { CameraPose, Loader } from 'cradl'
import type { GameLink } from '../../../adapters/editor/link.js'
import { PLAYER } from '../../../sequence/names.js'
import { createDraftLoader } from '../stage/content.js'
import { clipsInGame } from '../stage/game-cast.js'
import { GameWindow, type Showing } from '../stage/game-window.js'
import { cameraAfter } from './after-player.js'
import { figures, lookingFrom, publishFigures } from './figures.js'
import { ScriptShowing } from './showing.js'
import { rolling } from './staging.js'

/** Has the running game show the staged line, in the place of `element`. */
export class ScriptOverGame implements Showing {
  /** Where the game's dialogue box is. */
  readonly page: Document | ShadowRoot
  readonly #showing: ScriptShowing
  readonly #window: GameWindow
  #drafts = createDraftLoader()
  #loader: Loader | undefined

  constructor(
    private readonly game: GameLink,
    element: HTMLElement,
  ) {
    this.page = game.view.canvas.getRootNode() as Document | ShadowRoot
    this.#showing = new ScriptShowing(game.cradl, game.rehearse)
    this.#window = new GameWindow(game, element, this)
  }

  dispose(): void {
    this.#window.dispose()
  }

  hide(): void {
    rolling.value = false
    lookingFrom.value = null
    this.#showing.stop()
  }

  frame(camera: CameraPose, magnification: number): void {
    const { cradl, view } = this.game
    // The handles go where the game last drew, so this comes before anything is changed for its next frame.
    publishFigures(
      cradl,
      view,
      this.page,
      { camera, magnification },
      (name, body) => !body?.height && !clipsInGame(name).length,
    )
    if (this.#drafts.isStale()) [this.#drafts, this.#loader] = [createDraftLoader(), undefined]
    // Pictures and sounds have to be the game's own, for its adapters to draw and play them.
    this.#loader ??= Object.create(cradl.loader, { sequence: { value: this.#drafts.sequence } }) as Loader
    this.#showing.update(this.#loader)
    const player = figures.value.find(({ name }) => name === PLAYER)
    view.freeCamera = lookingFrom.value
    if (player && !view.freeCamera && !cradl.screen.camera) view.freeCamera = cameraAfter(player, view)
  }
}
