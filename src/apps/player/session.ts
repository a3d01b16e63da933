import { computed, effect } from '@preact/signals'
import { createWorld } from 'bitecs'
import { type ContentPack, type Cradl, type CradlEvent, DEFAULT_INPUT_MAP, type InputMap, installCradl } from 'cradl'
import { type Audio, createAudio } from 'cradl/audio'
import type { LoadedPack } from 'cradl/content'
import { createDomInput, createOverlay, type DomInput } from 'cradl/dom'
import { createInspector } from 'cradl/inspector'
import { Application } from 'pixi.js'
import { Director } from './director.js'
import { Stage } from './stage.js'
import { choice, fetchPackInfo, keepChoiceInUrl, menuOpen, note, notes, type PackInfo, shown } from './state.js'

/** What the page's controls act on. */
export interface Session {
  readonly name: string
  readonly cradl: Cradl
  readonly audio: Audio
  readonly input: DomInput
  /** Arrives in the chosen level, by way of its intro. */
  launch(): void
  playCutscene(id: string): void
  toggleSound(): void
}

const MENU = 'Cinematic.Menu'

const { fire: _, ...flight } = DEFAULT_INPUT_MAP.gameplay
const INPUT_MAP: InputMap = {
  ...DEFAULT_INPUT_MAP,
  gameplay: flight,
  system: {
    ...DEFAULT_INPUT_MAP.system,
    replay: { controls: ['key:KeyR', 'pad:3'] },
    mute: { controls: ['key:KeyM'] },
  },
}

/** Installs the runtime and its adapters on the element, and runs them. */
export async function startSession(
  element: HTMLElement,
  { content, loader }: LoadedPack,
  { name }: PackInfo,
): Promise<Session> {
  const app = new Application()
  await app.init({
    resizeTo: element,
    background: '#0b1026',
    autoDensity: true,
    resolution: Math.min(devicePixelRatio, 2),
    autoStart: false,
  })
  element.append(app.canvas)
  const cradl: Cradl = installCradl(createWorld(), {
    content: withEveryEntry(content),
    loader,
    inputMap: INPUT_MAP,
    settings: { minLoadingSeconds: 0.4 },
    poseOf: (entity) => stage.poseOf(entity),
  })
  const stage = new Stage(cradl, app.renderer)
  const audio = createAudio(cradl)
  const input = createDomInput(cradl, { element, toWorld: (point) => stage.toWorld(point) })
  const overlay = createOverlay(cradl, element)
  // A recording would not replay against the pack, whose cadences differ from these.
  createInspector(cradl, { open: false, recording: null })
  const director = new Director(cradl, stage.ship, stage.landmarks)

  function arrive(via: 'menu' | 'direct'): void {
    const { level } = choice.value
    stage.sky.paintLevel(Math.max(0, Object.keys(content.levels).indexOf(level ?? '')))
    if (level === null) cradl.possess(stage.ship.entity)
    else director.arrive(level, via)
  }

  const session: Session = {
    name,
    cradl,
    audio,
    input,
    launch() {
      notes.value = []
      menuOpen.value = false
      stage.ship.wear(choice.value.ship)
      arrive('menu')
      fetchPackInfo().catch(() => note('problem', 'The server has stopped. Run cradl play again.'))
    },
    playCutscene: (id) => director.playCutscene(id),
    toggleSound: () => cradl.setMuted('main', !cradl.mixer.muted.main),
  }

  keepChoiceInUrl(content)
  followControls(session, stage)
  arrive('direct')

  let last = performance.now()
  requestAnimationFrame(function frame(now: number): void {
    requestAnimationFrame(frame)
    input.poll()
    director.update()
    cradl.tick(Math.max(0, now - last) / 1000)
    last = now
    stage.ship.update(cradl.delta)
    audio.sync()
    overlay.sync()
    mirror(cradl, stage)
    stage.draw(menuOpen.value, document.getElementById('portrait')?.getBoundingClientRect())
  })
  return session
}

/** An author wants to see the intro again, whatever its cadence. */
function withEveryEntry(content: ContentPack): ContentPack {
  const levels = Object.entries(content.levels).map(([id, level]) => [
    id,
    { ...level, intro: level.intro && { ...level.intro, cadence: 'everyEntry' } },
  ])
  return { ...content, levels: Object.fromEntries(levels) }
}

function followControls({ cradl, launch, toggleSound }: Session, stage: Stage): void {
  computed(() => choice.value.ship).subscribe((ship) => stage.ship.wear(ship))
  computed(() => choice.value.pilot).subscribe((pilot) => cradl.setPilot(pilot))
  computed(() => choice.value.language).subscribe((language) => cradl.setLanguage(language))
  effect(() => {
    if (menuOpen.value) {
      cradl.beginCinematic(MENU, { outlastsTravel: true })
      cradl.pause(MENU)
    } else {
      cradl.endCinematic(MENU)
      cradl.resume(MENU)
    }
  })
  cradl.on('action', ({ action }) => {
    if (action === 'pause') menuOpen.value = !menuOpen.value
    if (action === 'replay') launch()
    if (action === 'mute') toggleSound()
  })
}

function mirror(cradl: Cradl, { ship }: Stage): void {
  shown.hud.value = cradl.screen.hud && !cradl.screen.loading
  shown.level.value = cradl.player.level
  shown.position.value = `${Math.round(ship.display.x)}, ${Math.round(ship.display.y)}`
  shown.alive.value = cradl.player.alive
  shown.inCombat.value = cradl.player.inCombat
  shown.muted.value = cradl.mixer.muted.main
  for (const event of cradl.events) noteEvent(event)
}

function noteEvent(event: CradlEvent): void {
  if (event.type === 'cue') note('cue', `Cue: ${event.name}`)
  if (event.type === 'problem') note('problem', event.message)
  if (event.type === 'introEnded' && event.outcome !== 'aborted') note('ended', `Intro ${event.outcome}`)
  if (event.type === 'cutsceneEnded' && event.outcome !== 'aborted') note('ended', `Cutscene ${event.outcome}`)
}
