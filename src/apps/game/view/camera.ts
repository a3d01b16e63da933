import type { HostCamera } from 'cradl/pixi'
import type { Game } from '../flow/game.js'
import { easing, type Point } from '../sim/maths.js'
import { distanceToShip } from '../sim/sim.js'

/** The game's own camera, for when no sequence has one. */
export class Camera {
  #x = 0
  #y = 0
  #zoom = 1
  #shake = 0
  #time = 0

  shake(amount: number): void {
    this.#shake = Math.max(this.#shake, amount)
  }

  /** `focus` is where a screen wants its subject, in world units at zoom 1 from the middle. */
  follow(game: Game, focus: Point, seconds: number, cut: boolean): void {
    const { sim, menus, cradl } = game
    const { x, y, vx, vy } = sim.Body
    const { entity } = sim.ship
    const want = { x: x[entity] + vx[entity] * 0.4, y: y[entity] + vy[entity] * 0.34, zoom: 1 }
    const boss = sim.warden?.awake ? sim.warden.entity : null
    if (menus[0] === 'title' || menus[0] === 'ending') Object.assign(want, { x: 0, y: 30, zoom: 0.74 })
    else if (menus[0] === 'hangar') want.zoom = 2.3
    else if (boss !== null && distanceToShip(sim, x[boss], y[boss]) < 900) {
      Object.assign(want, { x: want.x * 0.65 + x[boss] * 0.35, y: want.y * 0.65 + y[boss] * 0.35, zoom: 0.8 })
    }
    // Behind a sequence's camera nobody sees this one, so it waits where the hand-off needs it.
    const share = cut || cradl.screen.camera || cradl.screen.fade === 1 ? 1 : easing(4.5, seconds)
    this.#x += (want.x - focus.x / want.zoom - this.#x) * share
    this.#y += (want.y - focus.y / want.zoom - this.#y) * share
    this.#zoom += (want.zoom - this.#zoom) * share
    this.#shake *= 1 - easing(6, seconds)
    this.#time += seconds
  }

  pose(calm: boolean): HostCamera {
    const shake = calm ? 0 : this.#shake
    return {
      x: this.#x + Math.sin(this.#time * 71) * shake,
      y: this.#y + Math.cos(this.#time * 57) * shake,
      zoom: this.#zoom,
    }
  }
}
