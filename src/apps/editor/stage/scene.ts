import { createWorld } from 'bitecs'
import { type ContentPack, type Cradl, installCradl, type Point } from 'cradl'
import { type Audio, createAudio } from 'cradl/audio'
import { createPixiView, type PixiView } from 'cradl/pixi'
import { Container } from 'pixi.js'
import { frameWorld, withoutShake } from '../../../adapters/pixi/camera.js'
import { PLAYER } from '../../../sequence/names.js'
import { Ship } from '../../stage/ship.js'
import { Sky } from '../../stage/sky.js'
import { createDraftLoader, withInstantRestarts } from './content.js'
import { type Lens, type Place, posed, VIEW_HEIGHT } from './posed.js'
import { renderer } from './renderer.js'
import { StandIns } from './stand-ins.js'

const PORTRAIT_SIDE = 256
/** The share of the viewport's height that the portrait takes. */
const PORTRAIT_SHARE = 0.32

/** Shared by every scene, so that the stars stay put when one is rebuilt. */
const sky = new Sky()

/** One install of the real runtime with its adapters, hosted as a small game would host it. */
export class Scene {
  readonly drafts = createDraftLoader()
  readonly cradl: Cradl
  readonly audio: Audio
  readonly ship: Ship
  readonly standIns: StandIns
  readonly sky = sky
  private readonly loader = withInstantRestarts(this.drafts)
  private readonly view: PixiView
  private readonly root = new Container()
  private readonly world = new Container()
  private readonly portrait: Container

  constructor(readonly content: ContentPack) {
    const poseOf = (entity: number): Point | undefined =>
      entity === this.ship.entity ? this.ship.display.position : this.standIns.poseOf(entity)
    this.cradl = installCradl(createWorld(), { content, loader: this.loader, poseOf })
    this.view = createPixiView(this.cradl, renderer, { viewHeight: VIEW_HEIGHT })
    this.audio = createAudio(this.cradl)
    this.ship = new Ship(this.cradl, this.view)
    this.standIns = new StandIns(this.cradl, this.view)
    this.portrait = this.view.createPilotPreview({ fontFamily: 'Oxanium' })
    this.world.addChild(this.sky.grid, this.standIns.display, this.view.actors, this.ship.display)
    this.root.addChild(this.sky.backdrop, this.world, this.view.overlay, this.portrait)
    this.cradl.possess(this.ship.entity)
  }

  /** Draws the player's view, or the world through `lens`. `bare` leaves out the fade and the bars. */
  draw({ lens, bare, hud }: { lens: Lens | null; bare: boolean; hud: boolean }): void {
    const { screen } = renderer
    const gameCamera = { x: this.ship.display.x, y: this.ship.display.y, zoom: 1, roll: 0 }
    const directed = this.cradl.screen.camera
    if (lens) frameWorld(this.world, lens, screen, VIEW_HEIGHT)
    else this.view.applyCamera(this.world, gameCamera)
    this.sky.follow(this.world, screen)
    this.view.overlay.visible = !bare
    this.portrait.visible = hud
    this.portrait.scale.set((screen.height * PORTRAIT_SHARE) / PORTRAIT_SIDE)
    this.portrait.position.set(12, screen.height * (1 - PORTRAIT_SHARE) - 12)
    this.view.draw()
    renderer.render(this.root)
    const camera = { ...gameCamera, ...(directed && withoutShake(directed)) }
    posed.value = { camera, view: lens ?? { ...gameCamera, ...directed }, places: this.places() }
  }

  dispose(): void {
    this.sky.grid.removeFromParent()
    this.sky.backdrop.removeFromParent()
    this.cradl.dispose()
    this.root.destroy({ children: true })
    this.loader.releaseAll()
  }

  private places(): Map<string, Place> {
    const { cradl, ship } = this
    const places = new Map<string, Place>([[PLAYER, { x: ship.display.x, y: ship.display.y, rotation: 0 }]])
    const place = (binding: string, entity: number, home: Point): void => {
      const values = cradl.overrideOf(entity)
      const read = (property: string, otherwise: number): number => {
        const value = values?.get(property)
        return typeof value === 'number' ? value : otherwise
      }
      places.set(binding, { x: read('x', home.x), y: read('y', home.y), rotation: read('rotation', 0) })
    }
    for (const [name, { entity, marker }] of this.standIns.byName) place(name, entity, marker)
    for (const { binding, entity, loadout } of cradl.actors)
      place(binding, entity, loadout === null ? { x: 0, y: 0 } : ship.display)
    return places
  }
}
