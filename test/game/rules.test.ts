import { createWorld, query } from 'bitecs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { grantXp, hurtShip } from '../../src/apps/game/sim/damage.js'
import { createGrid } from '../../src/apps/game/sim/grid.js'
import { DroneKind } from '../../src/apps/game/sim/levels.js'
import { placeShip, populate } from '../../src/apps/game/sim/populate.js'
import { LUMEN_GOAL, MAX_RANK, newProgress, rankOf, xpForRank } from '../../src/apps/game/sim/progress.js'
import { createSim } from '../../src/apps/game/sim/sim.js'
import { PickupKind, spawnDrone, spawnRock, spawnShot } from '../../src/apps/game/sim/spawn.js'
import { stepSim } from '../../src/apps/game/sim/step.js'

/** Empty space, unless a level is named. */
function space(level?, deeds = {}) {
  const sim = createSim(createWorld(), { ...newProgress(), ...deeds })
  if (level) populate(sim, level)
  else sim.level = { id: 'shoals', radius: 2000, places: [] }
  const fly = (seconds, intent = {}, hz = 60) => {
    for (let tick = 0; tick < Math.round(seconds * hz); tick++) {
      stepSim(sim, { move: { x: 0, y: 0 }, fire: false, dash: false, ...intent }, 1 / hz)
    }
  }
  return { sim, fly, ship: sim.ship, all: (component) => [...query(sim.world, [component])] }
}

it('flies as far at 10 frames a second as at 144', () => {
  const [slow, fast] = [10, 144].map((hz) => {
    const { sim, ship, fly } = space()
    fly(3, { move: { x: 1, y: 0 } }, hz)
    return sim.Body.x[ship.entity]
  })
  expect(fast).toBeGreaterThan(1000)
  expect(slow / fast).toBeCloseTo(1, 1)
})

it('keeps the ship near the level', () => {
  const { sim, ship, fly } = space()
  fly(20, { move: { x: 1, y: 0 }, dash: true })
  expect(sim.Body.x[ship.entity]).toBeLessThan(sim.level.radius + 250)
})

it('splits a large rock, and yields all of its lumen as xp', () => {
  const { sim, fly, all } = space(undefined, { pilot: 'tik' })
  spawnRock(sim, { x: 150, y: 0 }, 90, 6)
  while (all(sim.Rock).length === 1) fly(1 / 60, { fire: true })
  expect(all(sim.Rock)).toHaveLength(2)
  fly(8, { fire: true })
  expect(all(sim.Rock)).toEqual([])
  expect(sim.progress).toMatchObject({ lumen: 6, xp: 30 })
})

it('locks on an enemy before a nearer rock', () => {
  const { sim, ship, fly } = space()
  spawnRock(sim, { x: 120, y: 0 }, 40, 3)
  const drone = spawnDrone(sim, DroneKind.sentry, { x: -350, y: 0 })
  fly(1 / 60)
  expect(ship.target).toBe(drone)
})

it('mends the hull with each rank, up to the last', () => {
  const { sim, ship } = space()
  hurtShip(sim, 40)
  grantXp(sim, 'Mining', xpForRank(2) - 1)
  expect(ship.hull).toBe(60)
  grantXp(sim, 'Mining', 1)
  expect(ship.hull).toBe(108)
  expect(rankOf(1e9)).toBe(MAX_RANK)
})

it.each([
  ['hurts', () => {}, 89],
  ['is stopped by rock', (sim) => spawnRock(sim, { x: 90, y: 0 }, 40, 0), 100],
  ['passes through a dash', (sim) => (sim.ship.dashing = 1), 100],
  ['does nothing in a truce', (sim) => (sim.truce = true), 100],
])('a hostile shot %s', (_, prepare, hull) => {
  const { sim, ship, fly } = space()
  spawnShot(sim, spawnRock(sim, { x: 240, y: 0 }, 10, 0), Math.PI, 400, 11)
  prepare(sim)
  fly(0.8)
  expect(ship.hull).toBe(hull)
})

it('lets a sleeping Warden take no harm, and drops the ember when it falls', () => {
  const { sim, fly, all } = space('maw')
  const { entity } = sim.warden
  placeShip(sim, { x: 400, y: 0 }, 0)
  fly(1, { fire: true })
  expect(sim.Health.now[entity]).toBe(sim.Health.max[entity])
  sim.warden.awake = true
  sim.Health.now[entity] = 1
  fly(1, { fire: true })
  expect([sim.warden, all(sim.Drone)]).toEqual([null, []])
  // Leaving without the ember must not lose it.
  populate(sim, 'maw')
  expect(all(sim.Pickup).map((pickup) => sim.Pickup.kind[pickup])).toEqual([PickupKind.ember])
})

it('holds more than enough lumen in the Shoals', () => {
  const { sim, all } = space('shoals')
  expect(all(sim.Rock).reduce((sum, rock) => sum + sim.Rock.lumen[rock], 0)).toBeGreaterThan(LUMEN_GOAL * 1.25)
})

it('finds through the grid just what trying every body finds', () => {
  const place = fc.integer({ min: -7000, max: 7000 })
  const near = fc.integer({ min: -250, max: 250 })
  const bodies = fc.array(fc.tuple(near, near, fc.integer({ min: 5, max: 140 })), { maxLength: 6 })
  const grid = createGrid()
  const property = fc.property(place, place, bodies, (x, y, around) => {
    const column = (axis, origin) => [0, ...around.map((body) => origin + body[axis])]
    const body = { x: column(0, x), y: column(1, y), radius: column(2, 0) }
    const ids = around.map((_, index) => index + 1)
    const touching = ids.filter((id) => Math.hypot(body.x[id] - x, body.y[id] - y) < body.radius[id] + 8)
    grid.fill(body, ids)
    expect(touching.length ? touching : [0]).toContain(grid.touching(body, x, y, 8))
  })
  fc.assert(property, { seed: 7, numRuns: 300 })
})
