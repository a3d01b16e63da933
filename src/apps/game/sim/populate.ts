import { addComponent, query, removeEntity } from 'bitecs'
import { statsOf } from './fleet.js'
import { type Circle, LEVEL_IDS, LEVELS, type LevelId } from './levels.js'
import { between, length, type Point, seededRandom, TAU } from './maths.js'
import type { Sim } from './sim.js'
import { PickupKind, spawnBody, spawnDrone, spawnPickup, spawnRock, spawnTarget } from './spawn.js'

const JAMMER_HEALTH = 1100
const WARDEN_HEALTH = 7000

function scatterRocks(sim: Sim): void {
  const { level, random } = sim
  const taken: Circle[] = [{ ...level.start, radius: 200 }, ...level.places]
  for (const field of level.fields) {
    for (let placed = 0, tries = 0; placed < field.rocks && tries < 200; tries++) {
      const [angle, reach] = [random() * TAU, Math.sqrt(random()) * field.radius]
      const radius = between(random, 34, 92)
      const rock = { x: field.x + Math.cos(angle) * reach, y: field.y + Math.sin(angle) * reach, radius }
      if (taken.some((other) => length(other.x - rock.x, other.y - rock.y) < other.radius + radius + 80)) continue
      taken.push(rock)
      spawnRock(sim, rock, radius, placed++ % 3 === 2 ? 0 : Math.round(radius / 15))
    }
  }
}

/** Puts the ship at rest, and whole. */
export function placeShip(sim: Sim, at: Point, angle: number): void {
  const { Body, ship } = sim
  Body.x[ship.entity] = at.x
  Body.y[ship.entity] = at.y
  Body.angle[ship.entity] = angle
  Body.vx[ship.entity] = Body.vy[ship.entity] = 0
  ship.stats = statsOf(sim.progress)
  Object.assign(ship, { hull: ship.stats.hull, throttle: 0, target: null, dashing: 0, shielded: 0, inCombat: 0 })
}

/** Replaces the level's entities. A level is laid out the same on every visit, less what the run has destroyed. */
export function populate(sim: Sim, id: LevelId): void {
  const { world, progress } = sim
  for (const entity of [...query(world, [sim.InLevel])]) removeEntity(world, entity)
  const level = LEVELS[id]
  Object.assign(sim, { level, random: seededRandom(LEVEL_IDS.indexOf(id) + 7), jammer: null, warden: null })
  sim.station = level.station ? spawnBody(sim, level.station.x, level.station.y, level.station.radius) : null
  scatterRocks(sim)
  // The drones are the Warden's, and go dark with it.
  for (const nest of progress.wardenDown ? [] : level.nests) for (const kind of nest.drones) spawnDrone(sim, kind, nest)
  if (level.jammer && !progress.jammerDown && !progress.wardenDown) {
    sim.jammer = spawnTarget(sim, level.jammer, 78, JAMMER_HEALTH)
    addComponent(world, sim.jammer, sim.Jammer)
    sim.Jammer.cooldown[sim.jammer] = 1
  }
  if (level.warden && !progress.wardenDown) {
    const entity = spawnTarget(sim, level.warden, 135, WARDEN_HEALTH)
    sim.warden = { entity, awake: false, attack: -1, volleys: 0, cooldown: 1 }
  }
  if (level.warden && progress.wardenDown && !progress.hasEmber) spawnPickup(sim, PickupKind.ember, level.warden)
  placeShip(sim, level.start, 0)
}
