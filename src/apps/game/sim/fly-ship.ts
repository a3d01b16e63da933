import { hasComponent, query } from 'bitecs'
import { easing, length, turnTowards } from './maths.js'
import { distanceToShip, emit, type Intent, type Sim } from './sim.js'
import { launch, spawnShot } from './spawn.js'

const LOCK_RANGE = 520
const SHOT_SPEED = 1150
const DASH_SECONDS = 0.28
const DASH_SPEED = 1050
const TIMERS = ['reloading', 'dashing', 'dashCharging', 'shielded', 'inCombat'] as const

export function coolShip({ ship }: Sim, seconds: number): void {
  for (const timer of TIMERS) ship[timer] = Math.max(0, ship[timer] - seconds)
  if (ship.hull > 0 && !ship.inCombat) ship.hull = Math.min(ship.stats.hull, ship.hull + ship.stats.repair * seconds)
}

/** Locks the guns on the nearest enemy, else the nearest lumen, else bare rock. The lock is a little sticky. */
export function lockTarget(sim: Sim): void {
  const { Body, ship, warden } = sim
  const previous = ship.target
  let best = Number.POSITIVE_INFINITY
  ship.target = null
  if (ship.hull <= 0 || sim.truce) return
  for (const entity of query(sim.world, [sim.Health])) {
    const gap = distanceToShip(sim, Body.x[entity], Body.y[entity]) - Body.radius[entity]
    if (gap > LOCK_RANGE || (entity === warden?.entity && !warden.awake)) continue
    const rock = hasComponent(sim.world, entity, sim.Rock)
    const score = gap + (rock ? (sim.Rock.lumen[entity] ? 600 : 900) : 0) - (entity === previous ? 70 : 0)
    if (score >= best) continue
    best = score
    ship.target = entity
  }
}

/** Where to fire to meet the target, or straight ahead. */
function aim(sim: Sim): number {
  const { x, y, vx, vy, angle } = sim.Body
  const { entity, target } = sim.ship
  if (target === null) return angle[entity]
  const flight = distanceToShip(sim, x[target], y[target]) / SHOT_SPEED
  return Math.atan2(y[target] + vy[target] * flight - y[entity], x[target] + vx[target] * flight - x[entity])
}

export function steerShip(sim: Sim, { move, fire, dash }: Intent, seconds: number): void {
  const { Body, ship } = sim
  const { entity, stats } = ship
  const push = length(move.x, move.y)
  const heading = push ? Math.atan2(move.y, move.x) : Body.angle[entity]
  if (dash && !ship.dashCharging) {
    ship.dashing = DASH_SECONDS
    ship.dashCharging = stats.dashCooldown
    launch(sim, entity, heading, DASH_SPEED)
    emit(sim, 'dashed', entity)
  }
  const grip = easing(ship.dashing ? 1.5 : 5, seconds)
  Body.vx[entity] += (move.x * stats.speed - Body.vx[entity]) * grip
  Body.vy[entity] += (move.y * stats.speed - Body.vy[entity]) * grip
  ship.throttle += (push - ship.throttle) * easing(10, seconds)
  const facing = fire && ship.target !== null ? aim(sim) : heading
  Body.angle[entity] = turnTowards(Body.angle[entity], facing, easing(fire ? 22 : 10, seconds))
}

export function fireGuns(sim: Sim, { fire }: Intent): void {
  const { Body, ship } = sim
  if (!fire || ship.reloading) return
  const { barrels, damage, reload } = ship.stats
  const angle = aim(sim)
  for (let barrel = 0; barrel < barrels; barrel++) {
    const offset = barrel - (barrels - 1) / 2
    const shot = spawnShot(sim, ship.entity, angle + offset * 0.012, SHOT_SPEED, damage / barrels)
    Body.x[shot] -= Math.sin(angle) * offset * 13
    Body.y[shot] += Math.cos(angle) * offset * 13
  }
  ship.reloading = reload
  emit(sim, 'fired', ship.entity)
}
