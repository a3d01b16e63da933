import { query } from 'bitecs'
import { COMBAT_SECONDS, fireFan } from './enemies.js'
import { DroneKind } from './levels.js'
import { easing, TAU } from './maths.js'
import { bearingToShip, distanceToShip, emit, type Sim, shipIsPrey } from './sim.js'
import { spawnDrone } from './spawn.js'

const REACH = 1100
const MAX_BROOD = 6

interface Attack {
  readonly volleys: number
  readonly interval: number
  /** `rage` is 0, 1 or 2, by thirds of health lost. `volley` counts down to 0. */
  strike(sim: Sim, warden: number, rage: number, volley: number): void
}

const ATTACKS: readonly Attack[] = [
  {
    volleys: 4,
    interval: 0.55,
    strike: (sim, warden, rage) => fireFan(sim, warden, bearingToShip(sim, warden), 3 + 2 * rage, 0.17, 380),
  },
  {
    volleys: 4,
    interval: 0.75,
    strike(sim, warden, rage, volley) {
      const count = 18 + 4 * rage
      fireFan(sim, warden, (volley * Math.PI) / count, count, TAU / count, 240)
    },
  },
  {
    volleys: 3,
    interval: 0.5,
    strike(sim, warden, rage, volley) {
      if (query(sim.world, [sim.Drone]).length >= MAX_BROOD) return
      const kind = volley < rage ? DroneKind.sentry : DroneKind.gnat
      emit(sim, 'warped', spawnDrone(sim, kind, { x: sim.Body.x[warden], y: sim.Body.y[warden] }))
    },
  },
  {
    volleys: 26,
    interval: 0.15,
    strike: (sim, warden, rage, volley) => fireFan(sim, warden, volley * 0.17, 3 + rage, TAU / (3 + rage), 260),
  },
]

export function rageOf({ Health }: Sim, warden: number): number {
  return Math.min(2, Math.floor(3 * (1 - Health.now[warden] / Health.max[warden])))
}

/** Once awake, the Warden drifts after the ship and works through its attacks, with a breath between them. */
export function runWarden(sim: Sim, seconds: number): void {
  const { warden, Body } = sim
  if (!warden?.awake) return
  const { entity } = warden
  const distance = distanceToShip(sim, Body.x[entity], Body.y[entity])
  const fighting = shipIsPrey(sim) && distance < REACH
  const rage = rageOf(sim, entity)
  const speed = fighting && distance > 380 ? 60 + 30 * rage : 0
  const bearing = bearingToShip(sim, entity)
  Body.vx[entity] += (Math.cos(bearing) * speed - Body.vx[entity]) * easing(1, seconds)
  Body.vy[entity] += (Math.sin(bearing) * speed - Body.vy[entity]) * easing(1, seconds)
  Body.spin[entity] = 0.25 + 0.25 * rage
  if (!fighting) return
  sim.ship.inCombat = COMBAT_SECONDS
  warden.cooldown -= seconds
  if (warden.cooldown > 0) return
  if (!warden.volleys) {
    warden.attack = (warden.attack + 1) % ATTACKS.length
    warden.volleys = ATTACKS[warden.attack].volleys
  }
  const attack = ATTACKS[warden.attack]
  attack.strike(sim, entity, rage, --warden.volleys)
  warden.cooldown = warden.volleys ? attack.interval : 1.7 - 0.4 * rage
}
