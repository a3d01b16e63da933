import { query } from 'bitecs'
import { easing, length, TAU, turnTowards } from './maths.js'
import { bearingToShip, distanceToShip, emit, type Sim, shipIsPrey, shipIsWithin } from './sim.js'
import { DRONES, spawnShot } from './spawn.js'

const SIGHT = 560
const GIVE_UP = 1000
/** How long the fight counts as going on after an enemy last had the ship in its sights. */
export const COMBAT_SECONDS = 2.5

/** Fires `count` shots, `gap` radians apart, centred on `angle`. */
export function fireFan(sim: Sim, from: number, angle: number, count: number, gap: number, speed: number): void {
  for (let shot = 0; shot < count; shot++) spawnShot(sim, from, angle + (shot - (count - 1) / 2) * gap, speed, 11)
  emit(sim, 'enemyFired', from)
}

/** Drones circle their nest until they see the ship. Then gnats ram it, and the rest circle it and shoot. */
export function flyDrones(sim: Sim, seconds: number): void {
  const { Body, Drone, ship } = sim
  const prey = shipIsPrey(sim)
  const [grip, turn] = [easing(1.8, seconds), easing(8, seconds)]
  for (const entity of query(sim.world, [Drone])) {
    const kind = DRONES[Drone.kind[entity]]
    const distance = distanceToShip(sim, Body.x[entity], Body.y[entity])
    const alert = prey && distance < (Drone.alert[entity] ? GIVE_UP : SIGHT)
    Drone.alert[entity] = Number(alert)
    const dx = (alert ? Body.x[ship.entity] : Drone.homeX[entity]) - Body.x[entity]
    const dy = (alert ? Body.y[ship.entity] : Drone.homeY[entity]) - Body.y[entity]
    const gap = length(dx, dy) || 1
    // Each keeps a slightly different distance, so that a pack spreads out.
    const range = (alert ? kind.range : 140) * (0.8 + (entity % 5) * 0.1)
    const closing = Math.max(-1, Math.min(1, (gap - range) / 120))
    const circling = Drone.side[entity] * (range ? 0.7 : 0.25)
    const pace = (kind.speed * (alert ? 1 : 0.4)) / gap
    Body.vx[entity] += ((dx * closing - dy * circling) * pace - Body.vx[entity]) * grip
    Body.vy[entity] += ((dy * closing + dx * circling) * pace - Body.vy[entity]) * grip
    const facing = alert ? Math.atan2(dy, dx) : Math.atan2(Body.vy[entity], Body.vx[entity])
    Body.angle[entity] = turnTowards(Body.angle[entity], facing, turn)
    if (!alert) continue
    ship.inCombat = COMBAT_SECONDS
    if (!kind.fan || distance > SIGHT) continue
    Drone.cooldown[entity] -= seconds
    if (Drone.cooldown[entity] > 0) continue
    Drone.cooldown[entity] = kind.reload
    fireFan(sim, entity, facing, kind.fan, 0.2, kind.fan > 1 ? 270 : 360)
  }
}

export function isJammed(sim: Sim): boolean {
  return sim.jammer !== null && sim.level.jammer !== undefined && shipIsWithin(sim, sim.level.jammer)
}

/** The jammer defends itself with rings of shots, but only once it has been hit. */
export function runJammer(sim: Sim, seconds: number): void {
  const { jammer, Jammer, Health } = sim
  if (jammer === null || !shipIsPrey(sim) || !isJammed(sim) || Health.now[jammer] === Health.max[jammer]) return
  sim.ship.inCombat = COMBAT_SECONDS
  Jammer.cooldown[jammer] -= seconds
  if (Jammer.cooldown[jammer] > 0) return
  Jammer.cooldown[jammer] = 1.3
  fireFan(sim, jammer, bearingToShip(sim, jammer), 15, TAU / 15, 230)
}
