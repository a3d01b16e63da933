import { statsOf } from '../sim/fleet.js'
import type { PilotId, ShipId } from '../sim/roster.js'
import { type Game, reportProblem } from './game.js'

/** Changes the ship and pilot. Either may be null. */
export function equip(game: Game, ship: ShipId | null, pilot: PilotId | null): void {
  const { cradl, progress, sim } = game
  if (ship !== cradl.player.loadout) {
    const path = ship && cradl.content.loadouts?.[ship]?.visuals
    game.visuals?.release()
    game.visuals = path ? cradl.loader.rig(path, 'ship') : null
    game.dressed = false
  }
  Object.assign(progress, { ship, pilot })
  sim.ship.stats = statsOf(progress)
  sim.ship.hull = sim.ship.stats.hull
  cradl.setLoadout(ship)
  cradl.setPilot(pilot)
}

/** Tells CRADL once the pawn wears its ship. One that fails to load is reported, and the lifepod is drawn instead. */
export function dressPawn(game: Game): void {
  if (game.dressed || game.visuals?.status === 'pending') return
  if (game.visuals?.error) reportProblem(game, game.visuals.error)
  game.dressed = true
  game.cradl.markVisualsApplied(game.sim.ship.entity)
}
