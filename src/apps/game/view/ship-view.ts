import { createRigDisplay, type PixiView, type RigDisplay } from 'cradl/pixi'
import { Container } from 'pixi.js'
import type { Game } from '../flow/game.js'
import { isLanternLit } from '../flow/stage.js'
import { length } from '../sim/maths.js'
import type { Brush } from './brush.js'
import { AMBER, CORAL, TEAL, VIOLET, WHITE } from './palette.js'
import type { ParticleStyle, Particles } from './particles.js'
import type { Sprites } from './sprites.js'

const TRAIL_TINTS = { wren: TEAL, ox: AMBER, sable: VIOLET, pod: TEAL }
/** From the ship's middle to its nozzles. */
const TAIL = 44

/** The pawn's ship, and the engine trail of the pawn or of the proxy that stands in for it. */
export class ShipView {
  readonly container = new Container()
  readonly #game: Game
  readonly #trails: Record<string, ParticleStyle>
  #display: RigDisplay | null = null
  #boosting = false
  #nozzle = { x: 0, y: 0 }

  constructor(game: Game, view: PixiView, { glow }: Sprites) {
    this.#game = game
    const trail = { frame: glow, layer: 'light', seconds: 0.55, from: 0.3, to: 0.08, alpha: 0.8 } as const
    this.#trails = Object.fromEntries(Object.entries(TRAIL_TINTS).map(([ship, tint]) => [ship, { ...trail, tint }]))
    view.attach(game.sim.ship.entity, this.container)
  }

  /** Call it after every tick. */
  advance(particles: Particles, seconds: number): void {
    const { sim, visuals } = this.#game
    const rig = visuals?.value
    if (rig !== this.#display?.rig) {
      this.#display?.destroy()
      this.#display = rig ? this.container.addChild(createRigDisplay(rig)) : null
      this.#boosting = false
    }
    const boosting = sim.ship.throttle > 0.5
    if (boosting !== this.#boosting) this.#display?.setState(boosting ? 'boost' : null)
    this.#boosting = boosting
    if (sim.happenings.some(({ type }) => type === 'dashed')) this.#display?.play('roll')
    rig?.advance(seconds)
    this.#layTrail(particles)
  }

  draw({ sprites, solid, light, calm }: Brush): void {
    const { sim, cradl, menus, dressed } = this.#game
    const { ship, Body, progress, time } = sim
    const [x, y, angle] = [Body.x[ship.entity], Body.y[ship.entity], Body.angle[ship.entity]]
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    const hurt = !calm && ship.inCombat > 0 && ship.shielded > 0.2
    this.container.visible = ship.hull > 0 && menus[0] !== 'title'
    this.container.position.set(x, y)
    this.container.rotation = angle
    this.container.tint = hurt ? CORAL : WHITE
    if (!this.container.visible || !cradl.screen.pawnVisible) return
    if (!this.#display && dressed) {
      solid.put(sprites.flame, x - cos * 42, y - sin * 42, angle, 0.7, WHITE, 0.3 + ship.throttle)
      solid.put(sprites.pod, x, y, angle, 1, this.container.tint)
    }
    if (ship.protected && !cradl.playback) light.put(sprites.ring, x, y, 0, 0.55, TEAL, 0.45)
    else if (ship.inCombat) light.put(sprites.ring, x, y, 0, 0.5, CORAL, ship.shielded * 2)
    if (ship.reloading > ship.stats.reload - 0.05)
      light.put(sprites.flare, x + cos * 52, y + sin * 52, angle, 0.5, AMBER)
    if (progress.hasEmber && !isLanternLit(this.#game)) {
      solid.put(sprites.ember, x + Math.cos(time * 2) * 70, y + Math.sin(time * 2) * 70, time, 0.6)
    }
  }

  #layTrail(particles: Particles): void {
    const { cradl, sim, progress } = this.#game
    const { entity, hull, dashing } = sim.ship
    const proxy = cradl.actors.find(({ loadout }) => loadout !== null)?.values
    const angle = proxy ? (Number(proxy.get('rotation') ?? 0) * Math.PI) / 180 : sim.Body.angle[entity]
    const x = Number(proxy?.get('x') ?? sim.Body.x[entity]) - Math.cos(angle) * TAIL
    const y = Number(proxy?.get('y') ?? sim.Body.y[entity]) - Math.sin(angle) * TAIL
    const [dx, dy] = [x - this.#nozzle.x, y - this.#nozzle.y]
    const travel = length(dx, dy)
    if (travel < 9) return
    this.#nozzle = { x, y }
    // A longer step is a jump: a portal, a respawn, or the proxy handing over.
    if (travel > 150 || hull <= 0) return
    const style = this.#trails[progress.ship ?? 'pod']
    const size = dashing ? 1.8 : 1
    const pieces = Math.ceil(travel / 18)
    for (let piece = 0; piece < pieces; piece++) {
      const back = (piece + 0.5) / pieces
      particles.add(style, x - dx * back, y - dy * back, Math.atan2(dy, dx), 0, size, 0, travel / pieces / 24 / size)
    }
  }
}
