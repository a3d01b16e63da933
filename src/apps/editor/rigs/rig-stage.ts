import { effect, signal } from '@preact/signals'
import { addEntity, createWorld } from 'bitecs'
import { type ContentPack, type Cradl, installCradl, type Load, type Rig, Tags } from 'cradl'
import { createPixiView, createRigDisplay, type PixiView, type RigDisplay } from 'cradl/pixi'
import { Container } from 'pixi.js'
import { FileRig } from '../../../rig/file-rig.js'
import { createDraftLoader, type DraftLoader, playablePack } from '../stage/content.js'
import { createFrameLoop } from '../stage/frame-loop.js'
import { fitRenderer, renderer } from '../stage/renderer.js'
import { problems, reportEvents } from '../stage/report.js'
import { loadout, pilot } from '../state/view.js'
import type { Size } from '../ui/size.js'
import type { Staging } from './rules.js'

const LEVEL = 'hangar'
const TOP_SPEED = 400
const SHIP_LENGTH = 96

export const stageSize = signal<Size>({ width: 640, height: 400 })
export const conditions = {
  combat: signal(false),
  /** The reason for which the feed is blocked. */
  block: signal<string | null>(null),
  weaving: signal(false),
  covered: signal(false),
}
export const portraitReady = signal(false)
/** The state that each rig of the portrait is in. */
export const states = { pilot: signal('none'), cockpit: signal('none') }

interface Hangar {
  readonly content: ContentPack
  readonly choices: string
  readonly loader: DraftLoader
  readonly cradl: Cradl
  readonly view: PixiView
  readonly root: Container
  readonly portraits: readonly [covered: Container, bare: Container]
  readonly shipLoad: Load<Rig> | undefined
  ship?: RigDisplay
  block?: string | null
}

/** Runs the chosen pilot in the chosen ship's cockpit, in an install of its own, with the ship beside it. */
export class RigStage {
  private hangar: Hangar | undefined
  private pending: Staging['event']
  private readonly position = { x: 0, y: 0 }
  private readonly loop = createFrameLoop(renderer.canvas, (seconds) => this.frame(seconds))
  private readonly stopWatching = effect(() => {
    void stageSize.value
    this.loop.wake()
  })

  constructor(element: HTMLElement) {
    element.prepend(renderer.canvas)
  }

  /** The event waits until the rigs have heard of the conditions, since a rule may apply only in one state. */
  fire(event: Staging['event']): void {
    if (event?.on === 'activated') this.restart()
    else this.pending = event
  }

  playClip(clip: string): void {
    this.hangar?.ship?.play(clip)
  }

  /** A pilot makes its entrance when it is spawned, so this spawns it again. */
  private restart(): void {
    const { hangar } = this
    hangar?.cradl.dispose()
    hangar?.root.destroy({ children: true })
    hangar?.shipLoad?.release()
    this.hangar = undefined
  }

  dispose(): void {
    this.stopWatching()
    this.loop.stop()
    this.restart()
  }

  private build(content: ContentPack, choices: string): Hangar {
    this.restart()
    const loader = createDraftLoader()
    const cradl = installCradl(createWorld(), {
      content: { ...content, levels: { [LEVEL]: {} } },
      loader,
      settings: { minLoadingSeconds: 0 },
      poseOf: () => this.position,
    })
    const view = createPixiView(cradl, renderer)
    const portraits = [
      view.createPilotPreview({ fontFamily: 'Oxanium' }),
      view.createPilotPreview({ fontFamily: 'Oxanium', offline: null }),
    ] as const
    const [ship, flyer] = [loadout.id.value, pilot.id.value]
    const worn = ship !== null && Object.hasOwn(content.loadouts ?? {}, ship) ? content.loadouts?.[ship] : undefined
    if (worn) cradl.setLoadout(ship)
    if (flyer !== null && Object.hasOwn(content.pilots ?? {}, flyer)) cradl.setPilot(flyer)
    cradl.arrive(LEVEL, { via: 'direct' })
    cradl.possess(addEntity(cradl.world))
    problems.value = []
    const root = new Container({ children: [...portraits] })
    this.hangar = {
      content,
      choices,
      loader,
      cradl,
      view,
      root,
      portraits,
      shipLoad: worn && loader.rig(worn.visuals, 'ship'),
    }
    return this.hangar
  }

  private frame(seconds: number): boolean {
    const [{ content }, choices] = [playablePack.value, JSON.stringify([loadout.id.value, pilot.id.value])]
    const current = this.hangar?.content === content && this.hangar.choices === choices && !this.hangar.loader.isStale()
    const hangar = (current && this.hangar) || this.build(content, choices)
    const { cradl, shipLoad } = hangar
    cradl.reportStatus(Tags.InCombat, conditions.combat.value)
    this.block(hangar, conditions.block.value)
    if (conditions.weaving.value) {
      const step = Math.min(seconds, cradl.settings.maxTickSeconds) * TOP_SPEED
      this.position.x += Math.cos(cradl.time * 1.4) * step
      this.position.y += Math.sin(cradl.time * 2.2) * step
    }
    cradl.tick(seconds)
    reportEvents(cradl, false)
    portraitReady.value = cradl.preview.ready
    for (const slot of ['pilot', 'cockpit'] as const) {
      const { rig } = cradl.previewScene[slot]
      states[slot].value = rig instanceof FileRig ? rig.state : 'none'
    }
    const { on, name, skill = '', amount = 0 } = this.pending ?? {}
    this.pending = undefined
    if (on === 'xpGained') cradl.reportXp(skill, amount)
    if (on === 'levelUp') cradl.reportLevelUp(skill, amount)
    if (on === 'named' && name) cradl.react(name)
    if (on === 'damaged') cradl.reportDamage(amount)
    if (shipLoad?.value) hangar.ship ??= hangar.root.addChild(createRigDisplay(shipLoad.value))
    hangar.ship?.rig.advance(cradl.delta)
    this.draw(hangar)
    return true
  }

  private block(hangar: Hangar, reason: string | null): void {
    const { cradl, block } = hangar
    if (block === reason) return
    hangar.block = reason
    if (block) cradl.unblockFeed(block)
    cradl.setAlive(reason !== Tags.DeathBlock)
    if (reason && reason !== Tags.DeathBlock) cradl.blockFeed(reason)
  }

  private draw({ view, root, portraits, ship }: Hangar): void {
    const { width, height } = stageSize.value
    const side = Math.round(Math.max(64, Math.min(height - 64, width * 0.56, 640)))
    const left = Math.round(ship ? (width - side * 1.65) / 2 : (width - side) / 2)
    fitRenderer(stageSize.value)
    view.configurePortrait({ width: side, height: side })
    portraits.forEach((portrait, index) => {
      portrait.visible = conditions.covered.value === (index === 0)
      portrait.position.set(left, Math.round((height - side) / 2))
    })
    ship?.position.set(left + side * 1.4, height / 2)
    ship?.scale.set((side * 0.5) / SHIP_LENGTH)
    if (ship) ship.angle = -90
    view.draw()
    renderer.render(root)
  }
}
