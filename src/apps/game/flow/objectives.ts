import type { Stage } from '../sim/objective.js'
import { announce, type Game } from './game.js'
import { stageOf } from './stage.js'
import { converse } from './story.js'

export const OBJECTIVES: Record<Stage, string> = {
  meet: 'Report to the Keeper',
  mine: 'Mine lumen in the Shoals',
  jammer: 'Destroy the jammer',
  warden: 'Hunt the Warden in the Maw',
  ember: 'Take back the ember',
  home: 'Bring the ember to the Keeper',
  free: 'The Lantern is lit. Fly free',
}

/** Announces an objective once the player is flying, whatever changed it, and has the Keeper call about it. */
export function announceObjective(game: Game): void {
  const stage = stageOf(game)
  if (stage === game.announced) return
  game.announced = stage
  announce(game, 'New objective', OBJECTIVES[stage])
  game.cradl.stop({ cutscene: 'radio' })
  converse(game, 'radio')
}
