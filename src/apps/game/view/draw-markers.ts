import type { Game } from '../flow/game.js'
import { stageOf } from '../flow/stage.js'
import { TAU } from '../sim/maths.js'
import { waypointOf } from '../sim/objective.js'
import { distanceToShip, type Sim } from '../sim/sim.js'
import type { Brush } from './brush.js'
import { AMBER, BONE, CORAL, TEAL } from './palette.js'

function drawLock({ sprites, top }: Brush, { Body, Health, warden }: Sim, target: number): void {
  if (target === warden?.entity) return
  const [x, y, reach] = [Body.x[target], Body.y[target], Body.radius[target] * 1.15 + 16]
  for (let corner = 0.5; corner < 4; corner++) {
    const angle = (corner * TAU) / 4
    top.put(sprites.bracket, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, angle + Math.PI, 0.8, BONE, 0.8)
  }
  const share = Health.now[target] / Health.max[target]
  if (share >= 1) return
  const width = 56
  top.put(sprites.dash, x, y - reach, 0, 0.5, 0x141a33, 0.9, (width + 4) / 8)
  top.put(sprites.dash, x - (width * (1 - share)) / 2, y - reach, 0, 0.25, CORAL, 1, (width * share) / 4)
}

/** The lock on the target, the arrow to the objective, and the point that was clicked. */
export function drawMarkers(brush: Brush, game: Game): void {
  const { sim, cradl } = game
  if (cradl.input.context !== 'gameplay') return
  const { sprites, top, light } = brush
  const { Body, ship, time } = sim
  if (ship.target !== null) drawLock(brush, sim, ship.target)
  const { moveTarget } = cradl.input
  if (moveTarget) light.put(sprites.ring, moveTarget.x, moveTarget.y, 0, 0.16, TEAL)
  const waypoint = waypointOf(sim, stageOf(game))
  if (!waypoint) return
  const [x, y] = [Body.x[ship.entity], Body.y[ship.entity]]
  const angle = Math.atan2(waypoint.y - y, waypoint.x - x)
  const reach = 110 + 5 * Math.sin(time * 4)
  const alpha = (distanceToShip(sim, waypoint.x, waypoint.y) - 170) / 100
  top.put(sprites.arrow, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, angle, 1, AMBER, alpha)
}
