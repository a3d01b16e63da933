import { batch, computed, effect } from '@preact/signals'
import type { ContentPack, CradlCore } from 'cradl'
import { PLAYER } from '../../../sequence/names.js'
import { Stage } from '../../stage/stage.js'
import { spotAround } from '../../stage/stand-ins.js'
import { createDraftLoader, playablePack } from '../stage/content.js'
import { draftLanguage } from '../stage/draft-language.js'
import { createFrameLoop } from '../stage/frame-loop.js'
import { muted, viewportSize } from '../stage/posed.js'
import { fitRenderer, mountPicture, renderer, sharedSky } from '../stage/renderer.js'
import { reportEvents } from '../stage/report.js'
import { spots } from '../stage/spots.js'
import { level, loadout } from '../state/view.js'
import { callOf, castOf } from './calls.js'
import { lookingFrom, publishFigures } from './figures.js'
import { ScriptShowing } from './showing.js'
import { restaging, rolling, staged } from './staging.js'
import { stillLines } from './take.js'

/** For a portrait to load and a stand-in to turn, before a still picture stops being drawn. */
const SETTLING_SECONDS = 1.5

/** By name, whether it acts: all that the knots of the staged scene name. */
const cast = computed((): ReadonlyMap<string, boolean> => {
  if (!staged.value) return new Map()
  const { request, scenes, before } = staged.value
  const { script, target } = request
  const knotOf = (section = ''): string => section.split('.')[0]
  const sections = [scenes[scenes.length - 1].entry.knot, ...before.map(({ position }) => script.knotOf(position))]
  const knots = [...new Set([...sections, target.knot].map(knotOf))]
  const lines = knots.flatMap((knot) => script.outline.lines.filter((line) => knotOf(line.knot) === knot))
  const [named, acting] = [castOf([...lines, ...before]), castOf(script.outline.lines)]
  const speakers = Object.keys(playablePack.value.content.speakers ?? {})
  // One who only speaks is there too, to be dragged.
  for (const name of speakers) if (lines.some(({ text }) => text.startsWith(`${name}:`))) named.set(name, true)
  named.delete(PLAYER)
  return new Map([...named].map(([name, acts]) => [name, acts || acting.get(name) === true]))
})

interface Built {
  readonly stage: Stage
  readonly showing: ScriptShowing
  readonly content: ContentPack
  readonly drafts: ReturnType<typeof createDraftLoader>
  /** What the actors were last placed for, and the level on show. */
  placedFor?: readonly unknown[]
  level?: string | null
}

/** Shows the staged line on a stage of the editor's own, with a stand-in for each actor and mark. */
export class ScriptOnPack {
  /** Where the dialogue box is. */
  readonly page: ShadowRoot
  readonly #layers: HTMLElement
  #built: Built | undefined
  #stillFor = 0
  readonly #loop = createFrameLoop(renderer.canvas, (seconds) => batch(() => this.#frame(seconds)))
  readonly #stopWatching = effect(() => {
    const inputs = [staged, rolling, restaging, playablePack, draftLanguage, level.id, spots, lookingFrom, viewportSize]
    for (const input of inputs) void input.value
    this.#stillFor = 0
    this.#loop.wake()
  })

  constructor(element: HTMLElement) {
    this.#layers = mountPicture(element)
    this.page = this.#layers.getRootNode() as ShadowRoot
  }

  dispose(): void {
    this.#stopWatching()
    this.#loop.stop()
    this.#tearDown()
  }

  #frame(seconds: number): boolean {
    const isCurrent = this.#built?.content === playablePack.value.content && !this.#built.drafts.isStale()
    const built = (isCurrent && this.#built) || this.#build()
    const { stage, showing, drafts } = built
    const { cradl, view, ship, scenery } = stage
    this.#setScene(built)
    const isShown = showing.update(drafts) || !staged.value
    stage.tick(seconds)
    reportEvents(cradl, false)
    cradl.setMuted('main', muted.value || !rolling.value)
    if (!isShown || !ship.dressed || scenery.loading) return true
    view.freeCamera = lookingFrom.value
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      Number(cradl.overrideOf(ship.entity)?.get(axis) ?? ship.display[axis]),
    )
    Object.assign(stage.camera, { x, y })
    fitRenderer(viewportSize.value)
    stage.draw()
    publishFigures(
      cradl as CradlCore,
      view,
      this.page,
      { camera: stage.camera, magnification: 1 },
      (name) => !cast.value.get(name),
    )
    this.#stillFor += seconds
    const last = staged.value && stillLines(staged.value).at(-1)
    return rolling.value || this.#stillFor < SETTLING_SECONDS || Boolean(last && !last.passed && callOf(last))
  }

  #setScene(built: Built): void {
    const { ship, standIns, scenery } = built.stage
    const placedFor = [staged.value, rolling.value, level.id.value, spots.value, scenery.area]
    if (placedFor.every((value, index) => value === built.placedFor?.[index])) return
    const isNewTake = placedFor.slice(0, 3).some((value, index) => value !== built.placedFor?.[index])
    built.placedFor = placedFor
    if (isNewTake) this.#showLevel(built, staged.value?.level ?? level.id.value)
    const middle = scenery.area ?? { x: 0, y: 0 }
    ship.display.position.copyFrom(spots.value.get(PLAYER) ?? middle)
    ship.heading.goal = 0
    standIns.keepOnly([...cast.value.keys()])
    for (const [index, name] of [...cast.value.keys()].entries()) {
      const entity = standIns.place(name, spots.value.get(name) ?? spotAround(middle, index, scenery.area?.reach))
      Object.assign(standIns.of(entity)?.heading ?? {}, { goal: 0 })
    }
  }

  #showLevel(built: Built, id: string | null): void {
    const known = id !== null && Object.hasOwn(built.content.levels, id) ? id : null
    if (known !== built.level) built.stage.showLevel(known)
    built.level = known
  }

  #build(): Built {
    this.#tearDown()
    const [{ content }, drafts] = [playablePack.value, createDraftLoader()]
    const looks = { labels: false, prompts: false, playsAlong: true }
    const stage = new Stage({ element: this.#layers, renderer, sky: sharedSky(), content, loader: drafts, ...looks })
    const cradl = stage.cradl as CradlCore
    const showing = new ScriptShowing(cradl, cradl.rehearse, (id) => this.#showLevel(built, id))
    const built: Built = { stage, showing, content, drafts }
    stage.ship.wear(Object.hasOwn(content.loadouts ?? {}, loadout.id.value ?? '') ? loadout.id.value : null)
    cradl.possess(stage.ship.entity)
    this.#built = built
    return built
  }

  #tearDown(): void {
    this.#built?.showing.stop()
    this.#built?.stage.dispose()
    this.#built = undefined
  }
}
