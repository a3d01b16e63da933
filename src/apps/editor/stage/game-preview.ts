import { effect } from '@preact/signals'
import type { CameraPose } from 'cradl'
import type { GameLink } from '../../../adapters/editor/link.js'
import { PLAYER } from '../../../sequence/names.js'
import { level, open, playing, subject } from '../state/view.js'
import { compiled, createDraftLoader } from './content.js'
import { clipsInGame } from './game-cast.js'
import { GameWindow, type Showing } from './game-window.js'
import { frozenView, gameBindings, gameClips, overview, viewMode } from './posed.js'
import { offerAnswers } from './prompt.js'
import { describeFrame, homesIn, publish } from './publish.js'
import { recording, recordPawn } from './recording.js'
import { Rehearsal } from './rehearsal.js'
import { SilenceWatch } from './silence.js'
import { spots } from './spots.js'

/** The game's level when the editor last followed it. The user's own choice stands until the game moves on. */
let followedLevel: string | null = null

/** Has the running game show the open sequence, in the place of `element`. */
export class GamePreview implements Showing {
  readonly #rehearsal: Rehearsal
  readonly #window: GameWindow
  readonly #stopWatching: () => void
  readonly #silence = new SilenceWatch()
  #drafts = createDraftLoader()
  #published = ''
  #finishRecording: (() => void) | undefined

  constructor(
    private readonly game: GameLink,
    element: HTMLElement,
  ) {
    this.#rehearsal = new Rehearsal(game.rehearse)
    gameClips.value = clipsInGame
    this.#window = new GameWindow(game, element, this)
    this.#stopWatching = effect(() => {
      if (!recording.value) return
      this.#finishRecording = recordPawn(game.cradl)
      game.close(`● Recording. ${game.key ?? 'Click here'} to stop`)
    })
  }

  dispose(): void {
    this.#stopWatching()
    this.#window.dispose()
  }

  show(): void {
    const { player } = this.game.cradl
    if (player.level !== followedLevel && player.level !== level.id.value) open(subject.value, player.level)
    followedLevel = player.level
    this.#finishRecording?.()
    this.#finishRecording = undefined
  }

  hide(): void {
    playing.value = false
    this.#rehearsal.stop()
    this.#silence.stop()
  }

  frame(ownCamera: CameraPose, magnification: number): void {
    const { cradl, view } = this.game
    // The handles go where the game last drew, so this comes before anything is changed for its next frame.
    const homes = new Map([...homesIn(cradl, view), ...spots.value])
    const frame = { ...describeFrame(view, homes, this.#rehearsal.playback?.pose, ownCamera), magnification }
    const described = JSON.stringify([frame.camera, frame.shown, [...frame.places], [...homes], magnification])
    if (described !== this.#published) publish(view, frame)
    this.#published = described
    const names = [...homes.keys()].filter((name) => name !== PLAYER)
    if (String(names) !== String(gameBindings.value)) gameBindings.value = names

    if (this.#drafts.isStale()) this.#drafts = createDraftLoader()
    // Pictures and sounds have to be the game's own, for its adapters to draw and play them.
    const loader = Object.create(cradl.loader, { story: { value: this.#drafts.story } })
    this.#rehearsal.update(loader, [cradl.content, this.#drafts])
    this.#silence.update(cradl.loader, compiled.value)
    this.#rehearsal.moveMarks(spots.value)
    offerAnswers(cradl, this.#rehearsal.playback)
    view.freeCamera = viewMode.value === 'overview' ? overview.value : frozenView.value
  }
}
