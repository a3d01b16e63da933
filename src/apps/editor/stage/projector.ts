import { batch, computed, effect } from '@preact/signals'
import type { ContentPack } from 'cradl'
import { createDomInput, createOverlay, type DomInput, type Overlay } from 'cradl/dom'
import { DEFAULT_SETTINGS } from '../../../components/settings.js'
import { PLAYER } from '../../../sequence/names.js'
import { objectAt } from '../json/tree.js'
import { pack } from '../state/pack.js'
import {
  entryPath,
  language,
  level,
  loadout,
  looping,
  pilot,
  playhead,
  playing,
  subject,
  trial,
} from '../state/view.js'
import { playable, playablePack } from './content.js'
import { frozenView, muted, overview, posed, standInSpots, toWorld, viewMode, viewportSize } from './posed.js'
import { createFrameLoop, fitRenderer, renderer } from './renderer.js'
import { log, problems, report, trialLog } from './report.js'
import { Scene } from './scene.js'
import { spotOf } from './stand-ins.js'

/** The name under which the open sequence plays, and of the level that hosts it in a pack that has none. */
const OPEN = 'open sequence'
const EDITING = { minLoadingSeconds: 0, fadeInSeconds: 0 }
const TRYING = { minLoadingSeconds: 1, fadeInSeconds: DEFAULT_SETTINGS.fadeInSeconds }
/** How much of the sequence a try of the hand-off plays. */
const RUN_UP_SECONDS = 1.5
/** An arrival passes through the loading screen and three phases, none of which takes any time here. */
const TICKS_TO_START = 4

const skippable = computed(() => !entryPath.value || objectAt(pack.value, entryPath.value)?.skippable !== false)

/** The pack, with the open sequence as every level's intro and as a cutscene. */
const staged = computed((): ContentPack => {
  const { content } = playablePack.value
  const entry = { sequence: OPEN, skippable: skippable.value }
  const levels = [[OPEN, {}] as const, ...Object.entries(content.levels)]
  return {
    ...content,
    levels: Object.fromEntries(
      levels.map(([id, data]) => [id, { ...data, intro: { ...entry, cadence: 'everyEntry' } }]),
    ),
    cutscenes: { [OPEN]: entry },
  }
})

const compiled = computed(() => playable.value.sequence)

/** A new object whenever the sequence has to start again. */
const take = computed(() => {
  const { content } = playablePack.value
  const known = (id: string | null, section: object = {}): string | null =>
    id !== null && Object.hasOwn(section, id) ? id : null
  return {
    sequence: compiled.value,
    asCutscene: subject.value.kind === 'cutscene',
    level: known(level.id.value, content.levels) ?? OPEN,
    loadout: known(loadout.id.value, content.loadouts),
    pilot: known(pilot.id.value, content.pilots),
    language: known(language.id.value, content.languages),
    trial: trial.value,
    spots: standInSpots.value,
  }
})

/** Keeps the viewport showing the open sequence at the playhead, or running a trial. */
export class Projector {
  private scene: Scene | undefined
  private started: typeof take.value | undefined
  /** True from a start until the sequence has been put at its first frame to show. */
  private cueing = false
  private overlay: Overlay | undefined
  private input: DomInput | undefined
  private readonly loop = createFrameLoop((seconds) => batch(() => this.frame(seconds)))
  private stopWatchingFiles: (() => void) | undefined
  private readonly stopWatching = effect(() => {
    for (const input of [staged, take, playhead, playing, muted, viewMode, overview, frozenView, viewportSize])
      void input.value
    this.loop.wake()
  })

  constructor(private readonly element: HTMLElement) {
    element.prepend(renderer.canvas)
  }

  dispose(): void {
    this.stopWatching()
    this.stopWatchingFiles?.()
    this.loop.stop()
    this.scene?.dispose()
    playing.value = false
    trial.value = null
  }

  private frame(seconds: number): boolean {
    const scene = this.scene?.content === staged.value && !this.scene.drafts.isStale() ? this.scene : this.rebuild()
    const { cradl } = scene
    if (this.started !== take.value) this.start(scene, take.value)
    const trying = trial.value
    this.input?.poll()
    if (this.cueing) this.cue(scene, seconds)
    else if (!trying) this.follow(scene, seconds)
    else this.tick(scene, seconds)
    if (trying && !this.cueing && cradl.playback) playhead.value = cradl.playback.time

    cradl.setMuted('main', muted.value || !(trying || playing.value))
    scene.audio.sync()
    // While an edit's new rigs load, the last picture stays up.
    if (this.cueing && trying?.from !== 'arrival') return true
    const free = !trying && viewMode.value === 'overview'
    if (this.overlay) this.overlay.subtitles = !free
    this.overlay?.sync()
    fitRenderer(viewportSize.value)
    scene.draw({ lens: free ? overview.value : frozenView.value, bare: free, hud: trying !== null })
    return trying !== null || playing.value
  }

  private rebuild(): Scene {
    this.stopWatchingFiles?.()
    this.scene?.dispose()
    const scene = new Scene(staged.value)
    this.scene = scene
    this.started = undefined
    this.stopWatchingFiles = effect(() => {
      if (scene.drafts.isStale()) this.loop.wake()
    })
    return scene
  }

  private start({ cradl, ship, sky, standIns, content }: Scene, next: typeof take.value): void {
    const last = this.started
    this.started = next
    if (last?.trial !== next.trial) {
      const trying = next.trial !== null
      this.overlay?.dispose()
      this.input?.dispose()
      this.overlay = createOverlay(cradl, this.element, { loading: trying, skip: trying })
      const options = {
        element: this.element,
        toWorld: (point: { x: number; y: number }) => toWorld(point, posed.peek().view),
      }
      this.input = trying ? createDomInput(cradl, options) : undefined
      trialLog.value = []
    }
    if (last?.level !== next.level) sky.paintLevel(Math.max(0, Object.keys(content.levels).indexOf(next.level) - 1))
    if (last?.loadout !== next.loadout) ship.wear(next.loadout)
    ship.place(spotOf(PLAYER), 0)
    standIns.castFor(next.sequence)
    cradl.setPilot(next.pilot)
    cradl.setLanguage(next.language)
    cradl.configure(next.trial?.from === 'arrival' ? TRYING : EDITING)
    cradl.arrive(next.level, { via: next.sequence && !next.asCutscene ? 'menu' : 'direct' })
    if (next.sequence && next.asCutscene) cradl.playCutscene(OPEN)
    if (next.trial?.from !== 'arrival') cradl.pause()
    problems.value = []
    this.cueing = true
  }

  /** Runs the arrival up to the first frame, and then moves to where the playhead or the trial wants it. */
  private cue(scene: Scene, seconds: number): void {
    const { cradl, ship } = scene
    const ready = (): boolean =>
      !cradl.screen.loading && (cradl.playback?.phase ?? 'playing') === 'playing' && ship.display.children.length > 0
    this.tick(scene, seconds)
    for (let tick = 1; tick < TICKS_TO_START && !ready(); tick++) this.tick(scene, 0)
    if (!ready()) return
    this.cueing = false
    const from = trial.value?.from
    if (from === 'arrival') return
    cradl.seek(from === 'end' ? Math.max(0, (compiled.value?.duration ?? 0) - RUN_UP_SECONDS) : playhead.value)
    if (from) {
      cradl.configure(TRYING)
      cradl.resume()
    }
    if (from === 'skip') {
      if (!skippable.value) log('The skip was dropped: this is not skippable')
      cradl.skip()
    }
    this.tick(scene, 0)
  }

  /** Plays or scrubs. The playback is kept short of its end, where the runtime would fade out and tear it down. */
  private follow(scene: Scene, seconds: number): void {
    const { cradl } = scene
    const { playback } = cradl
    const end = playback?.sequence?.duration ?? 0
    const step = Math.min(seconds, cradl.settings.maxTickSeconds)
    if (playing.value && playhead.value + step >= end - 1e-3) {
      playing.value = looping.value && end > 0.2
      playhead.value = playing.value ? 0 : end
    }
    if (playing.value) cradl.resume()
    else cradl.pause()
    if (playback?.time !== playhead.value) cradl.seek(playhead.value)
    this.tick(scene, playing.value ? step : 0)
    if (playing.value && playback) playhead.value = playback.time
  }

  private tick({ cradl, ship }: Scene, seconds: number): void {
    cradl.tick(seconds)
    ship.update(cradl.delta)
    report(cradl, trial.value !== null)
  }
}
