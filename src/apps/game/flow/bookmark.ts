import type { SaveData } from 'cradl'
import { type Bookmark, type Game, reportProblem } from './game.js'

export function takeBookmark({ cradl, sim: { Body, ship } }: Game): Bookmark {
  const place = { x: Body.x[ship.entity], y: Body.y[ship.entity], angle: Body.angle[ship.entity] }
  return { scenes: cradl.save(), ship: cradl.playback?.kind === 'cutscene' ? place : null }
}

/** False, with the cause on screen, if CRADL refuses the data. The run itself goes on without it. */
export function restoreScenes(game: Game, scenes: SaveData): boolean {
  const { cradl } = game
  // These are the player's settings and the run's progress, which are newer.
  const { language, loadout, pilot } = cradl.player
  try {
    cradl.restore(scenes)
  } catch (error) {
    reportProblem(game, (error as Error).message)
    return false
  }
  cradl.setLanguage(language)
  cradl.setLoadout(loadout)
  cradl.setPilot(pilot)
  return true
}
