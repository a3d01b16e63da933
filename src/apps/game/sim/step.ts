import { query, removeEntity } from 'bitecs'
import { destroyBroken } from './damage.js'
import { flyDrones, runJammer } from './enemies.js'
import { coolShip, fireGuns, lockTarget, steerShip } from './fly-ship.js'
import { bumpShip, keepShipInLevel, moveBodies } from './motion.js'
import { gatherPickups } from './pickups.js'
import { landShots } from './shots.js'
import type { Intent, Sim } from './sim.js'
import { runWarden } from './warden.js'

/** In a longer step a shot could pass through a gnat. */
const LONGEST_STEP = 1 / 40

function removeDoomed({ world, Doomed }: Sim): void {
  for (const entity of [...query(world, [Doomed])]) removeEntity(world, entity)
}

/** Runs the gameplay's systems, in as many steps as the time needs. */
export function stepSim(sim: Sim, intent: Intent, seconds: number): void {
  const steps = Math.ceil(seconds / LONGEST_STEP)
  const step = seconds / steps
  for (let count = 0; count < steps; count++) {
    sim.time += step
    coolShip(sim, step)
    lockTarget(sim)
    steerShip(sim, intent, step)
    fireGuns(sim, intent)
    flyDrones(sim, step)
    runJammer(sim, step)
    runWarden(sim, step)
    moveBodies(sim, step)
    bumpShip(sim)
    keepShipInLevel(sim, step)
    landShots(sim, step)
    destroyBroken(sim)
    gatherPickups(sim, step)
    removeDoomed(sim)
  }
}
