import { createWorld } from 'bitecs'
import {
  type CameraPose,
  type ConversationsApi,
  type Cradl,
  conversations,
  type InstallOptions,
  installCradl,
  type Place,
  type Point,
} from 'cradl'
import { type Audio, createAudio } from 'cradl/audio'
import { createDialogueBox, createEmotes, createOverlay, type Overlay, speechBubbles } from 'cradl/dom'
import { inkSource } from 'cradl/ink/source'
import { createPixiView, type PixiView } from 'cradl/pixi'
import { createPortrait } from 'cradl/portrait'
import { createVideo } from 'cradl/video'
import { Container, type Renderer } from 'pixi.js'
import { Scenery } from './scenery.js'
import { Ship } from './ship.js'
import type { Sky } from './sky.js'
import { helpScenes, improvise } from './stagehand.js'
import { StandIns } from './stand-ins.js'

/** World units from the top of the screen to the bottom, at zoom 1. */
export const VIEW_HEIGHT = 720
const PORTRAIT_SIDE = 256

export interface StageOptions extends Pick<InstallOptions, 'content' | 'loader' | 'inputMap' | 'settings'> {
  /** Lies over the renderer's canvas. Subtitles, dialogue and videos go in it. */
  readonly element: HTMLElement
  readonly renderer: Renderer
  /** It outlives the stage, so that the stars stay put from one to the next. */
  readonly sky: Sky
  /** Whether the stage writes the names of stand-ins and sound sources. */
  readonly labels: boolean
  /** Whether the loading screen, the skip prompt and the dialogue box's buttons show. */
  readonly prompts: boolean
  /** Whether it answers a directed scene as a game would, and has a stand-in for each actor that one names. */
  readonly playsAlong: boolean
  readonly reducedMotion?: boolean
}

/** A square, in the canvas's CSS pixels. */
export interface PortraitBox extends Point {
  readonly width: number
}

/** One install with every adapter, hosted as a small game would host it. `cradl play` and the editor both show this. */
export class Stage {
  readonly cradl: Cradl & ConversationsApi
  readonly view: PixiView
  readonly audio: Audio
  readonly overlay: Overlay
  readonly ship: Ship
  readonly standIns: StandIns
  readonly scenery: Scenery
  /** The game's own camera. Whoever runs the stage moves it. */
  readonly camera: { -readonly [Field in keyof CameraPose]: CameraPose[Field] } = { x: 0, y: 0, zoom: 1, roll: 0 }
  readonly #options: StageOptions
  readonly #layers: readonly { sync(): void }[]
  readonly #root = new Container()
  readonly #world = new Container()
  readonly #portrait: Container

  constructor(options: StageOptions) {
    const { element, renderer, sky, labels, prompts, playsAlong, reducedMotion, ...install } = options
    const cradl = installCradl(createWorld(), {
      ...install,
      poseOf: (entity) => this.#poseOf(entity),
      cameraOf: () => this.camera,
      findActor: playsAlong ? (name) => improvise(this, name) : undefined,
    }).use(conversations(inkSource))
    this.#options = options
    this.cradl = cradl
    this.view = createPixiView(cradl, renderer, { viewHeight: VIEW_HEIGHT, reducedMotion })
    this.audio = createAudio(cradl)
    const video = createVideo(cradl, element)
    const { project } = this.view
    const emotes = createEmotes(cradl, element, project)
    const bubbles = speechBubbles(project)
    const dialogue = createDialogueBox(cradl, element, { portrait: createPortrait(cradl), toolbar: prompts, bubbles })
    this.overlay = createOverlay(cradl, element, { loading: prompts, skip: prompts })
    this.#layers = [this.audio, video, emotes, dialogue, this.overlay]
    this.ship = new Ship(cradl, this.view)
    this.standIns = new StandIns(cradl, this.view, labels)
    this.scenery = new Scenery(cradl)
    this.#portrait = this.view.createPilotPreview({ fontFamily: 'Oxanium' })
    const { picture, soundSources } = this.scenery
    soundSources.visible = labels
    this.#world.addChild(sky.grid, picture, soundSources, this.standIns.display, this.view.actors, this.ship.display)
    this.#root.addChild(sky.backdrop, this.#world, this.view.overlay, this.#portrait)
    if (playsAlong) helpScenes(this)
  }

  /** Sets the level's sky and scenery. It does not arrive there. */
  showLevel(id: string | null): void {
    const { levels } = this.cradl.content
    this.#options.sky.paintLevel(Math.max(0, Object.keys(levels).indexOf(id ?? '')))
    this.scenery.show(id === null ? {} : levels[id])
  }

  tick(seconds: number): void {
    this.cradl.tick(seconds)
    this.ship.update(this.cradl.delta)
    this.standIns.update()
    this.scenery.update()
  }

  /** Brings sound, the page's layers and the canvas into line with the last tick. */
  draw(portrait?: PortraitBox): void {
    const { renderer, sky } = this.#options
    this.view.applyCamera(this.#world, this.camera)
    for (const layer of this.#layers) layer.sync()
    sky.follow(this.#world, renderer.screen)
    this.#portrait.visible = portrait !== undefined && portrait.width > 0
    if (portrait?.width) {
      this.#portrait.position.set(portrait.x, portrait.y)
      this.#portrait.scale.set(portrait.width / PORTRAIT_SIDE)
    }
    this.view.draw()
    renderer.render(this.#root)
  }

  dispose(): void {
    const { sky } = this.#options
    sky.grid.removeFromParent()
    sky.backdrop.removeFromParent()
    this.standIns.keepOnly([])
    this.scenery.clear()
    this.ship.undress()
    this.cradl.dispose()
    this.#root.destroy({ children: true })
  }

  #poseOf(entity: number): Place | undefined {
    const display = (entity === this.ship.entity ? this.ship : this.standIns.of(entity))?.display
    if (!display) return undefined
    const { x, y, angle, alpha, visible, scale } = display
    return { x, y, rotation: angle, alpha, visible, scale: scale.y } as Place
  }
}
