import { addComponent, hasComponent, query } from 'bitecs'
import { damage, hurtShip } from './damage.js'
import { distanceToShip, emit, type Sim } from './sim.js'

/** Smaller than the hull looks, so that a near miss feels like one. */
const HIT_RADIUS = 24

/** Whether the shot struck something. Rock is cover from hostile shots, and a dash passes through them. */
function strike(sim: Sim, shot: number): boolean {
  const { Body, Shot, ship } = sim
  const struck = sim.grid.touching(Body, Body.x[shot], Body.y[shot], Body.radius[shot])
  const rock = struck !== 0 && hasComponent(sim.world, struck, sim.Rock)
  if (Shot.hostile[shot]) {
    if (ship.hull <= 0 || ship.dashing || distanceToShip(sim, Body.x[shot], Body.y[shot]) > HIT_RADIUS) return rock
    hurtShip(sim, Shot.damage[shot])
    return true
  }
  if (!struck) return false
  emit(sim, rock ? 'chipped' : 'hit', shot)
  damage(sim, struck, Shot.damage[shot] * (rock ? ship.stats.mining : 1))
  return true
}

export function landShots(sim: Sim, seconds: number): void {
  const { world, Shot } = sim
  sim.grid.fill(sim.Body, query(world, [sim.Health]))
  for (const shot of query(world, [Shot])) {
    Shot.life[shot] -= seconds
    if (sim.truce || Shot.life[shot] <= 0 || strike(sim, shot)) addComponent(world, shot, sim.Doomed)
  }
}
