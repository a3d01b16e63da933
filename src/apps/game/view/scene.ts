import type { HostCamera, PixiView } from 'cradl/pixi'
import { Container, type Renderer, type Text } from 'pixi.js'
import type { Game } from '../flow/game.js'
import type { Point } from '../sim/maths.js'
import { Backdrop } from './backdrop.js'
import { Batch } from './batch.js'
import type { Brush } from './brush.js'
import { Camera } from './camera.js'
import { drawBodies } from './draw-bodies.js'
import { drawMarkers } from './draw-markers.js'
import { drawPlaces } from './draw-places.js'
import { createEffects } from './effects.js'
import { Particles } from './particles.js'
import { ShipView } from './ship-view.js'
import { drawSigns } from './signs.js'
import type { Sprites } from './sprites.js'

/** Every screen shows the same area of the world: that of a square this many units wide. */
const VIEW_SIDE = 1060

/** The holes that the page's layout leaves for the canvas to fill, in CSS pixels. */
export interface Slots {
  portrait: DOMRect | null
  subject: DOMRect | null
}

export interface Scene {
  readonly stage: Container
  /** Settles once the first level's sky has loaded or failed. */
  readonly ready: Promise<void>
  toWorld(point: Point): Point
  /** The game's own camera, whatever a sequence shows. */
  camera(): HostCamera
  /** Call it after every tick. */
  advance(slots: Slots): void
  /** Call it before every render. */
  draw(): void
}

export function createScene(game: Game, renderer: Renderer, view: PixiView, sprites: Sprites): Scene {
  const { cradl, sim } = game
  const { screen } = renderer
  const [haze, solid, light, top] = [new Batch('add'), new Batch(), new Batch('add'), new Batch()]
  const brush: Brush = {
    sprites,
    haze,
    solid,
    light,
    top,
    view: { x: 0, y: 0, halfWidth: 0, halfHeight: 0 },
    calm: false,
  }
  const backdrop = new Backdrop(sprites)
  const ship = new ShipView(game, view, sprites)
  const particles = new Particles()
  const effects = createEffects(sprites, particles)
  const camera = new Camera()
  const signs = new Container<Text>()
  const portrait = view.createPilotPreview({ fontFamily: 'Oxanium' })
  const world = new Container({
    children: [haze.container, solid.container, light.container, signs, view.actors, ship.container, top.container],
  })
  const stage = new Container({ children: [backdrop.container, world, view.overlay, portrait] })
  const unit = (): number => Math.sqrt(screen.width * screen.height) / VIEW_SIDE
  let arrivals = -1

  function showHappenings(): void {
    for (const happening of sim.happenings) {
      if ('size' in happening) effects[happening.type](happening.x, happening.y, happening.size)
      if (happening.type === 'hurt') camera.shake(9)
      if (happening.type === 'exploded') camera.shake(4)
      if (happening.type === 'blast') camera.shake(22)
    }
  }

  function frameView(): void {
    view.viewHeight = screen.height / unit()
    view.applyCamera(world, camera.pose(brush.calm))
    const [cos, sin] = [Math.abs(Math.cos(world.rotation)), Math.abs(Math.sin(world.rotation))]
    brush.view.x = world.pivot.x
    brush.view.y = world.pivot.y
    brush.view.halfWidth = (screen.width * cos + screen.height * sin) / 2 / world.scale.x
    brush.view.halfHeight = (screen.width * sin + screen.height * cos) / 2 / world.scale.x
  }

  return {
    stage,
    ready: backdrop.prepare(game),
    toWorld: (point) => world.toLocal(point),
    camera: () => camera.pose(brush.calm),
    advance({ portrait: slot, subject }) {
      const arrived = arrivals !== game.arrivals
      arrivals = game.arrivals
      if (arrived) {
        particles.clear()
        backdrop.prepare(game)
      }
      const seconds = game.menus.includes('pause') ? 0 : cradl.delta
      brush.calm = view.reducedMotion
      particles.advance(seconds)
      showHappenings()
      ship.advance(particles, seconds)
      const focus = {
        x: subject ? (subject.x + subject.width / 2 - screen.width / 2) / unit() : 0,
        y: subject ? (subject.y + subject.height / 2 - screen.height / 2) / unit() : 0,
      }
      camera.follow(game, focus, seconds, arrived || (brush.calm && game.menus.length > 0))
      frameView()
      portrait.visible = slot !== null
      if (!slot) return
      portrait.position.set(Math.round(slot.x), Math.round(slot.y))
      view.configurePortrait({ width: Math.round(slot.width), height: Math.round(slot.height) })
    },
    draw() {
      backdrop.draw(game, world, screen, unit(), brush.calm)
      drawPlaces(brush, game)
      drawBodies(brush, game)
      particles.draw(brush)
      ship.draw(brush)
      drawMarkers(brush, game)
      drawSigns(signs, game)
      for (const batch of [haze, solid, light, top]) batch.flush()
      view.draw()
    },
  }
}
