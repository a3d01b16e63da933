import { addComponent, query } from 'bitecs'
import { grantXp } from './damage.js'
import { easing } from './maths.js'
import { bearingToShip, distanceToShip, emit, type Sim, shipIsPrey } from './sim.js'
import { PickupKind } from './spawn.js'

function collect(sim: Sim, pickup: number): void {
  const { progress, ship } = sim
  const kind = sim.Pickup.kind[pickup]
  if (kind === PickupKind.repair) ship.hull = Math.min(ship.stats.hull, ship.hull + 25)
  else if (kind === PickupKind.ember) progress.hasEmber = true
  else {
    progress.lumen++
    grantXp(sim, 'Mining', 5)
  }
  emit(sim, 'collected', pickup)
}

/** Pickups drift to rest, until the ship's magnet draws them in. */
export function gatherPickups(sim: Sim, seconds: number): void {
  const { Body, Pickup } = sim
  for (const pickup of query(sim.world, [Pickup])) {
    const distance = shipIsPrey(sim) ? distanceToShip(sim, Body.x[pickup], Body.y[pickup]) : Number.POSITIVE_INFINITY
    const pull = distance < sim.ship.stats.magnet ? 850 : 0
    const bearing = bearingToShip(sim, pickup)
    const grip = easing(pull ? 7 : 1.6, seconds)
    Body.vx[pickup] += (Math.cos(bearing) * pull - Body.vx[pickup]) * grip
    Body.vy[pickup] += (Math.sin(bearing) * pull - Body.vy[pickup]) * grip
    Pickup.life[pickup] -= seconds
    const reached = distance < 44
    if (reached) collect(sim, pickup)
    if (reached || Pickup.life[pickup] <= 0) addComponent(sim.world, pickup, sim.Doomed)
  }
}
