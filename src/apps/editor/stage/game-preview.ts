import { batch, effect } from '@preact/signals'
import type { CameraPose } from 'cradl'
import type { GameLink } from '../../../adapters/editor/link.js'
import { PLAYER } from '../../../sequence/names.js'
import { language, level, open, playing, subject } from '../state/view.js'
import { compiled, createDraftLoader } from './content.js'
import { createFrameLoop, type FrameLoop } from './frame-loop.js'
import { editorShown } from './game.js'
import { frozenView, gameBindings, gameClips, overview, viewMode, viewportSize } from './posed.js'
import { offerAnswers } from './prompt.js'
import { actorsIn, describeFrame, homesIn, publish } from './publish.js'
import { recording, recordPawn } from './recording.js'
import { Rehearsal } from './rehearsal.js'
import { addProblem } from './report.js'
import { SilenceWatch } from './silence.js'
import { spots } from './spots.js'

/** The game's level when the editor last followed it. The user's own choice stands until the game moves on. */
let followedLevel: string | null = null

/** Has the running game show the open sequence, in the place of `element`. The game ticks and draws as it always does. */
export class GamePreview {
  readonly #rehearsal: Rehearsal
  readonly #loop: FrameLoop
  readonly #stops: (() => void)[]
  readonly #silence = new SilenceWatch()
  #drafts = createDraftLoader()
  #hostCamera: CameraPose
  #published = ''
  #finishRecording: (() => void) | undefined

  constructor(
    private readonly game: GameLink,
    private readonly element: HTMLElement,
  ) {
    const { cradl, view } = game
    this.#rehearsal = new Rehearsal(game.rehearse)
    gameClips.value = (binding) => {
      const found = actorsIn(cradl, view).find(({ name }) => name === binding)
      return (found && view.clipsOf?.(found.actor)) ?? []
    }
    this.#hostCamera = { ...view.shownCamera() }
    this.#loop = createFrameLoop(view.canvas, () => batch(() => this.#frame()))
    this.#stops = [
      cradl.on('problem', ({ message }) => editorShown.peek() && addProblem(message)),
      editorShown.subscribe((shown) => (shown ? this.#show() : this.#hide())),
      effect(() => {
        if (!recording.value) return
        this.#finishRecording = recordPawn(cradl)
        game.close(`● Recording. ${game.key ?? 'Click here'} to stop`)
      }),
    ]
  }

  dispose(): void {
    for (const stop of this.#stops) stop()
    this.#loop.stop()
    this.#hide()
  }

  #show(): void {
    const { player } = this.game.cradl
    if (player.level !== followedLevel && player.level !== level.id.value) open(subject.value, player.level)
    followedLevel = player.level
    this.#finishRecording?.()
    this.#finishRecording = undefined
    this.#loop.wake()
  }

  #hide(): void {
    playing.value = false
    if (this.game.cradl.disposed) return
    this.#rehearsal.stop()
    this.#silence.stop()
    this.game.view.freeCamera = null
  }

  #frame(): boolean {
    const { cradl, view, open: shown } = this.game
    if (!shown) return false
    const { pose } = this.#rehearsal.playback ?? {}
    if (!view.freeCamera && !cradl.screen.camera) this.#hostCamera = { ...view.shownCamera() }
    // The handles go where the game last drew, so this comes before anything is changed for its next frame.
    const homes = new Map([...homesIn(cradl, view), ...spots.value])
    const { clientWidth, clientHeight } = view.canvas
    const magnification = viewportSize.value.width / clientWidth
    const frame = { ...describeFrame(view, homes, pose, this.#hostCamera), magnification }
    const described = JSON.stringify([frame.camera, frame.shown, [...frame.places], [...homes], magnification])
    if (described !== this.#published) publish(view, frame)
    this.#published = described
    const names = [...homes.keys()].filter((name) => name !== PLAYER)
    if (String(names) !== String(gameBindings.value)) gameBindings.value = names

    if (this.#drafts.isStale()) this.#drafts = createDraftLoader()
    // Pictures and sounds have to be the game's own, for its adapters to draw and play them.
    const loader = Object.create(cradl.loader, { story: { value: this.#drafts.story } })
    this.game.speak(language.id.value)
    this.#rehearsal.update(loader, [cradl.content, this.#drafts, cradl.player.language])
    this.#silence.update(cradl.loader, compiled.value)
    this.#rehearsal.moveMarks(spots.value)
    offerAnswers(cradl, this.#rehearsal.playback)
    view.freeCamera = viewMode.value === 'overview' ? overview.value : frozenView.value
    this.element.style.setProperty('--aspect', String(clientWidth / clientHeight))
    this.game.showIn(this.element.getBoundingClientRect())
    return true
  }
}
