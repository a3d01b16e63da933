import { query } from 'bitecs'
import type { Game } from '../../src/apps/game/flow/game.js'
import { stageOf } from '../../src/apps/game/flow/stage.js'
import { waypointOf } from '../../src/apps/game/sim/objective.js'

/** The keys that a plain player would hold now: follow the arrow, circle what fights back, and keep firing. */
export function keysFor(game: Game): string[] {
  const { sim, cradl, nearby } = game
  const stage = stageOf(game)
  const waypoint = waypointOf(sim, stage)
  if (cradl.input.context !== 'gameplay' || !waypoint) return []
  const { Body, ship } = sim
  if (nearby?.kind === 'keeper' && (stage === 'meet' || stage === 'home')) return ['KeyE']

  const [x, y] = [Body.x[ship.entity], Body.y[ship.entity]]
  let heading = Math.atan2(waypoint.y - y, waypoint.x - x)
  const distance = Math.hypot(waypoint.x - x, waypoint.y - y)
  const duel = (stage === 'jammer' && sim.jammer !== null) || sim.warden?.awake
  if (duel && distance < 480) heading += distance < 330 ? 2.2 : 1.4
  const keys = []
  if (Math.abs(Math.cos(heading)) > 0.38) keys.push(Math.cos(heading) > 0 ? 'KeyD' : 'KeyA')
  if (Math.abs(Math.sin(heading)) > 0.38) keys.push(Math.sin(heading) > 0 ? 'KeyS' : 'KeyW')
  if (ship.target !== null) keys.push('Space')
  const threatened = [...query(sim.world, [sim.Shot])].some(
    (shot) => sim.Shot.hostile[shot] && Math.hypot(Body.x[shot] - x, Body.y[shot] - y) < 90,
  )
  if (threatened && !ship.dashCharging) keys.push('ShiftLeft')
  return keys
}
