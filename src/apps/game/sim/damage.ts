import { addComponent, hasComponent, query } from 'bitecs'
import { COMBAT_SECONDS } from './enemies.js'
import { statsOf } from './fleet.js'
import { type Point, TAU } from './maths.js'
import { rankOf } from './progress.js'
import { emit, type Sim, type Skill, shipIsPrey } from './sim.js'
import { DRONES, launch, PickupKind, spawnPickup, spawnRock } from './spawn.js'

const SPLITS_FROM = 62

/** A new rank mends the hull. */
export function grantXp(sim: Sim, skill: Skill, amount: number): void {
  const { progress, ship } = sim
  const before = rankOf(progress.xp)
  progress.xp += amount
  sim.happenings.push({ type: 'xp', skill, amount })
  const rank = rankOf(progress.xp)
  if (rank === before) return
  ship.stats = statsOf(progress)
  if (ship.hull > 0) ship.hull = ship.stats.hull
  sim.happenings.push({ type: 'rankUp', skill, rank })
}

export function hurtShip(sim: Sim, amount: number): void {
  const { ship } = sim
  if (!shipIsPrey(sim) || ship.protected || ship.shielded || ship.dashing) return
  ship.hull = Math.max(0, ship.hull - amount)
  ship.shielded = 0.35
  ship.inCombat = COMBAT_SECONDS
  sim.happenings.push({ type: 'hurt', amount })
  if (ship.hull) return
  sim.progress.deaths++
  emit(sim, 'blast', ship.entity)
}

export function damage({ Health, warden }: Sim, entity: number, amount: number): void {
  if (entity === warden?.entity && !warden.awake) return
  Health.now[entity] -= amount
  Health.flash[entity] = 1
}

/** A large rock splits in two, and its lumen is shared between the halves and the void. */
function shatterRock(sim: Sim, rock: number, at: Point): void {
  const radius = sim.Body.radius[rock]
  const lumen = sim.Rock.lumen[rock]
  const splits = radius >= SPLITS_FROM
  const share = splits ? Math.floor(lumen / 3) : 0
  const angle = sim.random() * TAU
  for (const side of splits ? [angle, angle + Math.PI] : []) {
    const centre = { x: at.x + (Math.cos(side) * radius) / 2, y: at.y + (Math.sin(side) * radius) / 2 }
    launch(sim, spawnRock(sim, centre, radius / 2, share), side, 110)
  }
  for (let shard = 2 * share; shard < lumen; shard++) spawnPickup(sim, PickupKind.lumen, at)
  emit(sim, 'shattered', rock)
}

function destroyDrone(sim: Sim, drone: number, at: Point): void {
  sim.progress.kills++
  grantXp(sim, 'Combat', DRONES[sim.Drone.kind[drone]].xp)
  if (sim.random() < 0.3) spawnPickup(sim, PickupKind.repair, at)
  emit(sim, 'exploded', drone)
}

function destroyJammer(sim: Sim, jammer: number): void {
  sim.jammer = null
  sim.progress.jammerDown = true
  grantXp(sim, 'Combat', 120)
  emit(sim, 'blast', jammer)
}

function destroyWarden(sim: Sim, warden: number, at: Point): void {
  sim.warden = null
  sim.progress.wardenDown = true
  for (const drone of query(sim.world, [sim.Drone])) sim.Health.now[drone] = 0
  for (const shot of query(sim.world, [sim.Shot])) sim.Shot.life[shot] = 0
  spawnPickup(sim, PickupKind.ember, at)
  grantXp(sim, 'Combat', 500)
  emit(sim, 'blast', warden)
}

export function destroyBroken(sim: Sim): void {
  const { world, Body, Health } = sim
  for (const entity of query(world, [Health])) {
    if (Health.now[entity] > 0) continue
    const at = { x: Body.x[entity], y: Body.y[entity] }
    if (entity === sim.jammer) destroyJammer(sim, entity)
    else if (entity === sim.warden?.entity) destroyWarden(sim, entity, at)
    else if (hasComponent(world, entity, sim.Rock)) shatterRock(sim, entity, at)
    else destroyDrone(sim, entity, at)
    if (entity === sim.ship.target) sim.ship.target = null
    addComponent(world, entity, sim.Doomed)
  }
}
