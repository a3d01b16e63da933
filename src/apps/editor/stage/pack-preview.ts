import { batch, computed, effect } from '@preact/signals'
import type { ContentPack, CradlCore, Place } from 'cradl'
import { PLAYER } from '../../../sequence/names.js'
import { landingOf } from '../../stage/landing.js'
import { Stage } from '../../stage/stage.js'
import { levelBindingsOf, spotAround } from '../../stage/stand-ins.js'
import { language, level, loadout, pilot, playhead, playing, sequencePath, storyEntry, trial } from '../state/view.js'
import { compiled, createDraftLoader, OPEN, playablePack, withOpenSequence } from './content.js'
import { createFrameLoop } from './frame-loop.js'
import { frozenView, muted, overview, viewMode, viewportSize } from './posed.js'
import { answers, offerAnswers } from './prompt.js'
import { describeFrame, homesIn, publish } from './publish.js'
import { Rehearsal, retakes } from './rehearsal.js'
import { fitRenderer, mountPicture, renderer, sharedSky } from './renderer.js'
import { problems, reportEvents } from './report.js'
import { spots } from './spots.js'
import { Trial, withOpenScene } from './trial.js'

const INSTANT = { minLoadingSeconds: 0, fadeInSeconds: 0 }
/** The share of the viewport's height that the portrait takes. */
const PORTRAIT_SHARE = 0.32

/** Everything that a stage is made with. When any of it changes, the stage is made anew. */
const setting = computed(() => {
  const { content } = playablePack.value
  const known = (id: string | null, section: object = {}): string | null =>
    id !== null && Object.hasOwn(section, id) ? id : null
  const levelId = known(level.id.value, content.levels)
  return {
    content: (levelId === null ? { ...content, levels: { [OPEN]: {} } } : content) satisfies ContentPack,
    level: levelId ?? OPEN,
    loadout: known(loadout.id.value, content.loadouts),
    pilot: known(pilot.id.value, content.pilots),
    language: known(language.id.value, content.languages),
    trial: trial.value,
  }
})

/** Shows the open sequence on a stage of the editor's own, for a pack that is edited without its game. */
export class PackPreview {
  #stage: Stage | undefined
  #rehearsal: Rehearsal | undefined
  #trial: Trial | undefined
  #madeWith: typeof setting.value | undefined
  #drafts = createDraftLoader()
  #stopWatchingFiles: (() => void) | undefined
  /** Taken as a sequence is opened, and not on each edit: the view would slide after every drag of the last key. */
  #landing: { readonly path: string | undefined; readonly place: Place | undefined } | undefined
  readonly #layers: HTMLElement
  readonly #loop = createFrameLoop(renderer.canvas, (seconds) => batch(() => this.#frame(seconds)))
  readonly #stopWatching = effect(() => {
    const shown = [setting, compiled, storyEntry, retakes, spots, playhead, playing, muted]
    for (const input of [...shown, viewMode, overview, frozenView, viewportSize]) void input.value
    this.#loop.wake()
  })

  constructor(private readonly element: HTMLElement) {
    this.#layers = mountPicture(element)
  }

  dispose(): void {
    this.#stopWatching()
    this.#loop.stop()
    playing.value = false
    trial.value = null
    this.#tearDown()
  }

  #frame(seconds: number): boolean {
    const current = this.#madeWith === setting.value && !this.#drafts.isStale()
    const stage = (current && this.#stage) || this.#build(setting.value)
    const [{ cradl, view, ship, scenery }, rehearsal, trying] = [stage, this.#rehearsal, this.#trial]
    const wasLoading = scenery.loading
    if (trying) trying.tick(seconds)
    else if (rehearsal) this.#rehearse(stage, rehearsal, seconds)
    reportEvents(cradl, trying !== undefined)
    offerAnswers(cradl, trying ? undefined : rehearsal?.playback)
    const running = trying !== undefined || rehearsal?.running === true
    cradl.setMuted('main', muted.value || !running)
    // While an edit's new files load, the last picture stays up.
    if (trying ? trying.cueing : !rehearsal?.ready || cradl.screen.loading || !ship.dressed) return true

    const free = !trying && viewMode.value === 'overview'
    const { height } = viewportSize.value
    view.freeCamera = free ? overview.value : frozenView.value
    stage.overlay.subtitles = !free
    Object.assign(stage.camera, { x: ship.display.x, y: ship.display.y })
    fitRenderer(viewportSize.value)
    stage.draw(trying && { x: 12, y: height * (1 - PORTRAIT_SHARE) - 12, width: height * PORTRAIT_SHARE })
    publish(view, describeFrame(view, homesIn(cradl, view), (trying ?? rehearsal)?.playback?.pose, stage.camera))
    // A video finds its frame, and a picture loads, in its own time.
    return running || wasLoading || Boolean(rehearsal?.playback?.videos.length)
  }

  #rehearse(stage: Stage, rehearsal: Rehearsal, seconds: number): void {
    const homes = this.#placeActors(stage)
    rehearsal.update(this.#drafts, [])
    rehearsal.moveMarks(homes)
    stage.tick(rehearsal.running || !rehearsal.ready ? seconds : 0)
    // Only now has the last sequence let go of its stand-ins.
    stage.standIns.keepOnly([...homes.keys()])
    const posedAt = rehearsal.playback?.time
    rehearsal.follow()
    // The playhead was moved while the files loaded, and this may be the last frame that is drawn.
    if (rehearsal.playback?.time !== posedAt) stage.tick(0)
  }

  #placeActors({ ship, standIns, scenery }: Stage): Map<string, Place> {
    const [sequence, path] = [compiled.value, sequencePath.value]
    if (sequence && this.#landing?.path !== path) this.#landing = { path, place: landingOf(sequence) }
    const pawn = spots.value.get(PLAYER) ?? (sequence && this.#landing?.place) ?? scenery.area ?? { x: 0, y: 0 }
    const names = sequence ? levelBindingsOf(sequence) : []
    const homes = new Map(
      names.map((name, index) => [name, spots.value.get(name) ?? spotAround(pawn, index, scenery.area?.reach)]),
    )
    ship.place({ rotation: this.#landing?.place?.rotation, ...pawn })
    for (const [name, spot] of homes) standIns.place(name, spot)
    return homes.set(PLAYER, pawn)
  }

  #build(next: typeof setting.value): Stage {
    this.#tearDown()
    this.#madeWith = next
    const drafts = createDraftLoader()
    this.#drafts = drafts
    this.#stopWatchingFiles = effect(() => {
      if (drafts.isStale()) this.#loop.wake()
    })
    const stage = new Stage({
      element: this.#layers,
      renderer,
      sky: sharedSky(),
      content: next.trial ? withOpenScene(next.content) : next.content,
      loader: withOpenSequence(drafts, compiled.value),
      settings: INSTANT,
      labels: false,
      prompts: next.trial !== null,
      playsAlong: next.trial !== null,
    })
    const { cradl, ship } = stage
    this.#stage = stage
    problems.value = []
    stage.showLevel(next.level)
    ship.wear(next.loadout)
    cradl.setPilot(next.pilot)
    cradl.setLanguage(next.language)
    cradl.possess(ship.entity)
    this.#placeActors(stage)
    if (next.trial) this.#trial = new Trial(stage, next.trial.from, this.element, next.level)
    else {
      cradl.arrive(next.level, { via: 'direct' })
      cradl.hold({ input: true, hud: true, ambience: true })
      this.#rehearsal = new Rehearsal((cradl as CradlCore).rehearse)
    }
    return stage
  }

  #tearDown(): void {
    this.#stopWatchingFiles?.()
    this.#trial?.end()
    this.#stage?.dispose()
    this.#stage = this.#trial = this.#rehearsal = undefined
    answers.value = []
  }
}
