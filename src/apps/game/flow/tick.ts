import type { CradlEvent } from 'cradl'
import { stepSim } from '../sim/step.js'
import { readIntent } from './controls.js'
import { ageProblems, announce, closeMenu, type Game, openMenu, reportProblem } from './game.js'
import { applyHolds } from './holds.js'
import { dressPawn } from './loadout.js'
import { announceObjective } from './objectives.js'
import { disturbWarden, findNearby, followCutscenes, visitNearby } from './story.js'
import { finishTransition, mourn, takePortals } from './travel.js'

function togglePause(game: Game): void {
  const menu = game.menus.at(-1)
  if (menu === 'pause') closeMenu(game)
  else if (menu === undefined && !game.transition) openMenu(game, 'pause')
}

function onEvent(game: Game, event: CradlEvent): void {
  const { Body, ship } = game.sim
  if (event.type === 'problem') reportProblem(game, event.message)
  // A pause must not cost the ship its speed, but a cinematic stops it where the camera expects it.
  if (event.type === 'haltMovement' && game.cradl.playback) Body.vx[ship.entity] = Body.vy[ship.entity] = 0
  followCutscenes(game, event)
}

function reportToPilot(game: Game): void {
  const { cradl } = game
  for (const happening of game.sim.happenings) {
    if (happening.type === 'xp') cradl.reportXp(happening.skill, happening.amount)
    if (happening.type === 'hurt') cradl.reportDamage(happening.amount)
    if (happening.type !== 'rankUp') continue
    cradl.reportLevelUp(happening.skill, happening.rank)
    const detail = happening.rank % 3 ? 'Stronger guns, and a mended hull' : 'An extra barrel, and a mended hull'
    announce(game, `Rank ${happening.rank}`, detail)
  }
}

function play(game: Game): void {
  const { cradl, sim, progress } = game
  sim.truce = cradl.playback !== null || game.transition !== null || (game.menus[0] ?? 'wrecked') !== 'wrecked'
  sim.ship.protected = cradl.screen.protected
  stepSim(sim, readIntent(cradl, sim), cradl.delta)
  reportToPilot(game)
  mourn(game, cradl.delta)
  if (cradl.input.context !== 'gameplay' || sim.ship.hull <= 0) return
  progress.seconds += cradl.delta
  ageProblems(game, cradl.delta)
  announceObjective(game)
  takePortals(game)
  disturbWarden(game)
}

/** One frame of the whole game, without its picture or sound: report facts, tick CRADL, then play. */
export function tickGame(game: Game, seconds: number): void {
  const { cradl } = game
  game.sim.happenings.length = 0
  finishTransition(game)
  dressPawn(game)
  applyHolds(game)
  cradl.tick(seconds)
  for (const event of cradl.events) onEvent(game, event)
  findNearby(game)
  if (cradl.input.wasPressed('pause')) togglePause(game)
  if (cradl.input.wasPressed('use')) visitNearby(game)
  if (game.toast && cradl.time > game.toast.until) game.toast = null
  if (!cradl.screen.loading && !game.menus.includes('pause')) play(game)
}
