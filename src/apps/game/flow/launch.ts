import { isLevelId, LEVEL_IDS } from '../sim/levels.js'
import { restoreScenes } from './bookmark.js'
import { type Game, reportProblem } from './game.js'
import { arrive } from './travel.js'

/** Refuses a pack that is valid but lacks something which the gameplay names. */
export function checkLevels({ cradl }: Game): void {
  const missing = LEVEL_IDS.find((id) => !Object.hasOwn(cradl.content.levels, id))
  if (missing) throw new Error(`content.json: levels: the game needs a level named "${missing}"`)
}

/** Goes straight into the level that the address asks for, with no title and no intro. Nothing of it is saved. */
export function launchDirectly(game: Game, level: string): void {
  if (!isLevelId(level)) {
    reportProblem(game, `There is no level "${level}". The levels are ${LEVEL_IDS.join(', ')}.`)
    return
  }
  game.setAside = { ...game.progress }
  arrive(game, level, 'direct', () => {
    if (game.bookmark) restoreScenes(game, game.bookmark.scenes)
    game.cradl.arrive(level, { via: 'direct' })
  })
}
