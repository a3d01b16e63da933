import { hasComponent, query } from 'bitecs'
import { damage, hurtShip } from './damage.js'
import { DroneKind } from './levels.js'
import { easing, length } from './maths.js'
import type { Sim } from './sim.js'

export function moveBodies({ world, Body, Health, Rock }: Sim, seconds: number): void {
  for (const entity of query(world, [Body])) {
    Body.x[entity] += Body.vx[entity] * seconds
    Body.y[entity] += Body.vy[entity] * seconds
    Body.angle[entity] += Body.spin[entity] * seconds
    if (Health.flash[entity]) Health.flash[entity] = Math.max(0, Health.flash[entity] - 7 * seconds)
  }
  const drag = 1 - easing(1.2, seconds)
  for (const entity of query(world, [Rock])) {
    Body.vx[entity] *= drag
    Body.vy[entity] *= drag
  }
}

/** Slides the ship off a solid circle, and says whether they touched. */
function deflect({ Body, ship: { entity } }: Sim, x: number, y: number, radius: number): boolean {
  const dx = Body.x[entity] - x
  const dy = Body.y[entity] - y
  const gap = length(dx, dy) || 1
  const overlap = radius + Body.radius[entity] - gap
  if (overlap <= 0) return false
  const inward = Math.min(0, (Body.vx[entity] * dx + Body.vy[entity] * dy) / gap)
  Body.x[entity] += (dx / gap) * overlap
  Body.y[entity] += (dy / gap) * overlap
  Body.vx[entity] -= (dx / gap) * inward * 1.3
  Body.vy[entity] -= (dy / gap) * inward * 1.3
  return true
}

/** Rock and the station only push the ship aside. Gnats burst on it, and the Warden burns. */
export function bumpShip(sim: Sim): void {
  const { world, Body, Drone, level, warden } = sim
  if (sim.ship.hull <= 0 || sim.truce) return
  if (level.station) deflect(sim, level.station.x, level.station.y, level.station.radius)
  for (const entity of query(world, [sim.Health])) {
    if (!deflect(sim, Body.x[entity], Body.y[entity], Body.radius[entity])) continue
    if (entity === warden?.entity && warden.awake) hurtShip(sim, 24)
    if (hasComponent(world, entity, Drone) && Drone.kind[entity] === DroneKind.gnat) {
      hurtShip(sim, 16)
      damage(sim, entity, sim.Health.now[entity])
    }
  }
}

export function keepShipInLevel({ Body, ship: { entity }, level }: Sim, seconds: number): void {
  const reach = length(Body.x[entity], Body.y[entity])
  if (reach <= level.radius) return
  const pull = ((reach - level.radius) / reach) * easing(5, seconds)
  Body.x[entity] -= Body.x[entity] * pull
  Body.y[entity] -= Body.y[entity] * pull
}
