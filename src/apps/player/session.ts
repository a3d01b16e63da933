import { computed, effect } from '@preact/signals'
import type { CradlEvent } from 'cradl'
import type { LoadedPack } from 'cradl/content'
import { createDomInput, type DomInput } from 'cradl/dom'
import { createInspector, type Inspector } from 'cradl/inspector'
import { record } from 'cradl/testing'
import type { Renderer } from 'pixi.js'
import type { Sky } from '../stage/sky.js'
import { type PortraitBox, Stage } from '../stage/stage.js'
import { signalAwaitedBy } from '../stage/waits.js'
import { followShip } from './camera.js'
import { INPUT_MAP } from './controls.js'
import { SceneStarter } from './scene-starter.js'
import { choice, menuOpen, note, type PackInfo, shown } from './state.js'

const MENU = 'Cinematic.Menu'

/** What stays from one session to the next. */
export interface Screen {
  readonly element: HTMLElement
  readonly renderer: Renderer
  readonly sky: Sky
  readonly info: PackInfo
  /** Ends this session, and starts one that arrives in the chosen level by way of its intro. */
  launch(): void
}

/**
 * One launch of the pack, on an install of its own. So every intro is due, every story is at its start, and the
 * inspector's recording replays against the pack as it is written.
 */
export class Session {
  readonly stage: Stage
  readonly input: DomInput
  readonly inspector: Inspector
  readonly #starter: SceneStarter
  readonly #stops: (() => void)[]

  constructor(
    readonly screen: Screen,
    pack: LoadedPack,
    via: 'menu' | 'direct',
  ) {
    const { element, renderer, sky, info } = screen
    this.stage = new Stage({
      ...pack,
      element,
      renderer,
      sky,
      inputMap: INPUT_MAP,
      settings: { minLoadingSeconds: 0.4 },
      labels: true,
      prompts: true,
      playsAlong: true,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    })
    const { cradl, view, ship } = this.stage
    this.inspector = createInspector(cradl, { open: false, recording: record(cradl, { content: info.file }) })
    this.input = createDomInput(cradl, { element, toWorld: (point) => view.toWorld(point) })
    view.onPortraitHit(() => cradl.react('poke'))
    this.#starter = new SceneStarter(this.stage)
    this.#stops = this.#followControls()
    const { level } = choice.value
    this.stage.showLevel(level)
    if (level === null) cradl.possess(ship.entity)
    else this.#starter.arrive(level, via)
  }

  /** Plays a cutscene or a conversation, or stops it if it runs. */
  togglePlayback(id: string): void {
    if (shown.running.value.includes(id)) this.stage.cradl.stop({ cutscene: id })
    else this.#starter.play(id)
  }

  toggleSound(): void {
    shown.muted.value = !shown.muted.value
  }

  frame(seconds: number): void {
    const { stage } = this
    const { width, height } = this.screen.renderer.screen
    this.input.poll()
    this.#starter.update()
    stage.tick(seconds)
    mirror(stage)
    followShip(stage, menuOpen.value, width / height)
    stage.standIns.display.visible = stage.scenery.soundSources.visible = !menuOpen.value || !!stage.cradl.playback
    stage.draw(portraitBox(this.screen.element))
  }

  dispose(): void {
    for (const stop of this.#stops) stop()
    this.stage.dispose()
  }

  #followControls(): (() => void)[] {
    const { cradl, ship } = this.stage
    return [
      computed(() => choice.value.ship).subscribe((loadout) => ship.wear(loadout)),
      computed(() => choice.value.pilot).subscribe((pilot) => cradl.setPilot(pilot)),
      computed(() => choice.value.language).subscribe((language) => cradl.setLanguage(language)),
      shown.muted.subscribe((muted) => cradl.setMuted('main', muted)),
      effect(() => {
        if (!menuOpen.value) return
        const hold = cradl.hold({ input: true, reason: MENU, outlastsTravel: true })
        cradl.pause(MENU)
        return () => {
          hold.release()
          cradl.resume(MENU)
        }
      }),
      cradl.on('action', ({ action }) => {
        if (action === 'pause') menuOpen.value = !menuOpen.value
        if (action === 'replay') this.screen.launch()
        if (action === 'mute') this.toggleSound()
      }),
    ]
  }
}

/** Where the page leaves room for the portrait, if it does. */
function portraitBox(canvas: HTMLElement): PortraitBox | undefined {
  const box = document.getElementById('portrait')?.getBoundingClientRect()
  return box && { x: box.x - canvas.offsetLeft, y: box.y, width: box.width }
}

function mirror({ cradl, ship }: Stage): void {
  shown.hud.value = cradl.screen.hud && !cradl.screen.loading
  shown.level.value = cradl.player.level
  shown.position.value = `${Math.round(ship.display.x)}, ${Math.round(ship.display.y)}`
  shown.alive.value = cradl.player.alive
  shown.inCombat.value = cradl.player.inCombat
  shown.signal.value = cradl.playbacks
    .map((playback) => signalAwaitedBy(cradl, playback))
    .find((name) => name !== undefined)
  const running = cradl.playbacks.filter(({ kind }) => kind === 'cutscene').map(({ id }) => id)
  if (String(running) !== String(shown.running.value)) shown.running.value = running
  for (const event of cradl.events) noteEvent(event)
}

function noteEvent(event: CradlEvent): void {
  if (event.type === 'cue') note('cue', `Cue: ${event.name}`)
  if (event.type === 'command') note('cue', `Command: ${[event.name, ...event.args].join(' ')}`)
  if (event.type === 'problem') note('problem', event.message)
  if (event.type === 'introEnded' && event.outcome !== 'aborted') note('ended', `Intro ${event.outcome}`)
  if (event.type === 'cutsceneEnded' && event.outcome !== 'aborted') note('ended', `Cutscene ${event.outcome}`)
}
