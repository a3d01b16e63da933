import type { CradlEvent } from 'cradl'
import { stageOf } from '../sim/objective.js'
import { placeShip } from '../sim/populate.js'
import { type Happening, shipIsWithin } from '../sim/sim.js'
import { closeMenu, type Game, openMenu } from './game.js'
import { keeperLines, wreckLines } from './script.js'

export function findNearby(game: Game): void {
  const { sim, cradl } = game
  const live = cradl.input.context === 'gameplay'
  game.nearby = (live && sim.level.places.find((place) => place.kind !== 'portal' && shipIsWithin(sim, place))) || null
}

export function visitNearby(game: Game): void {
  const { nearby, progress } = game
  if (!nearby || game.menus.length) return
  if (nearby.kind === 'hangar') {
    placeShip(game.sim, nearby, -Math.PI / 2)
    openMenu(game, 'hangar')
    return
  }
  game.lines = nearby.kind === 'keeper' ? keeperLines(progress) : wreckLines(progress)
  openMenu(game, 'dialogue')
}

export function advanceDialogue(game: Game): void {
  const { progress, sim } = game
  game.lines = game.lines.slice(1)
  if (game.lines.length) return
  closeMenu(game)
  const keeper = sim.level.places.find((place) => place.kind === 'keeper')
  if (!keeper) return
  progress.briefed = true
  if (stageOf(progress) !== 'home') return
  // The ending's stand-in lands here, so the pawn takes over without a jump.
  placeShip(sim, keeper, 0)
  game.cradl.playCutscene('ending')
}

export function disturbWarden({ sim, cradl }: Game): void {
  const { warden, level } = sim
  if (warden && !warden.awake && level.warden && shipIsWithin(sim, level.warden)) cradl.playCutscene('warden')
}

/** The story moves on whether a cutscene was watched, skipped or failed to load. */
export function followCutscenes(game: Game, event: CradlEvent): void {
  const { sim, progress } = game
  if (event.type === 'cue' && event.name === 'lanternLit') progress.lanternLit = true
  if (event.type === 'cue' && event.name === 'effect') sim.happenings.push(event.payload as Happening)
  if (event.type !== 'cutsceneEnded' || event.outcome === 'aborted') return
  if (event.id === 'warden' && sim.warden) sim.warden.awake = true
  if (event.id !== 'ending') return
  progress.lanternLit = true
  openMenu(game, 'ending')
}
