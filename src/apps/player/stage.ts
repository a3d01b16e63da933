import type { Cradl, Point } from 'cradl'
import { createPixiView, type PixiView } from 'cradl/pixi'
import { Container, type Renderer } from 'pixi.js'
import { Ship } from '../stage/ship.js'
import { Sky } from '../stage/sky.js'
import { Landmarks } from './landmarks.js'

/** World units from the top of the screen to the bottom, at zoom 1. */
const VIEW_HEIGHT = 720
const PORTRAIT_SIDE = 256
const CAMERA_RESPONSE = 5
/** Under the menu the camera closes in on the ship, and puts it this share of the screen's width from the centre. */
const SHOWROOM = { zoom: 2.8, offset: 0.1 }

/** Everything that is drawn on the canvas. */
export class Stage {
  readonly view: PixiView
  readonly ship: Ship
  readonly landmarks: Landmarks
  readonly sky = new Sky()
  readonly #renderer: Renderer
  readonly #cradl: Cradl
  readonly #root = new Container()
  readonly #world = new Container()
  readonly #portrait: Container
  readonly #camera = { x: 0, y: 0, zoom: 1 }

  constructor(cradl: Cradl, renderer: Renderer) {
    this.#cradl = cradl
    this.#renderer = renderer
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches
    this.view = createPixiView(cradl, renderer, { viewHeight: VIEW_HEIGHT, reducedMotion })
    this.ship = new Ship(cradl, this.view)
    this.landmarks = new Landmarks(cradl, this.view)
    this.#portrait = this.view.createPilotPreview({ fontFamily: 'Oxanium' })
    this.#world.addChild(this.sky.grid, this.landmarks.display, this.view.actors, this.ship.display)
    this.#root.addChild(this.sky.backdrop, this.#world, this.view.overlay, this.#portrait)
  }

  poseOf(entity: number): Point | undefined {
    return entity === this.ship.entity ? this.ship.display.position : this.landmarks.poseOf(entity)
  }

  toWorld(point: Point): Point {
    return this.#world.toLocal(point)
  }

  /** `frame` is the page's box for the portrait, if it shows one. */
  draw(showroom: boolean, frame: DOMRect | undefined): void {
    const { screen } = this.#renderer
    this.#moveCamera(showroom)
    this.landmarks.display.visible = !showroom || this.#cradl.playback !== null
    this.view.applyCamera(this.#world, this.#camera)
    this.sky.follow(this.#world, screen)
    this.#portrait.visible = frame !== undefined && frame.width > 0
    if (frame?.width) {
      this.#portrait.position.set(frame.x, frame.y)
      this.#portrait.scale.set(frame.width / PORTRAIT_SIDE)
    }
    this.view.draw()
    this.#renderer.render(this.#root)
  }

  #moveCamera(showroom: boolean): void {
    const { screen, delta } = this.#cradl
    const { width, height } = this.#renderer.screen
    const zoom = showroom ? SHOWROOM.zoom : 1
    const offset = showroom ? (SHOWROOM.offset * VIEW_HEIGHT * width) / height / zoom : 0
    const share = screen.loading || screen.camera ? 1 : 1 - Math.exp(-CAMERA_RESPONSE * delta)
    this.#camera.x += (this.ship.display.x - offset - this.#camera.x) * share
    this.#camera.y += (this.ship.display.y - this.#camera.y) * share
    this.#camera.zoom += (zoom - this.#camera.zoom) * share
  }
}
