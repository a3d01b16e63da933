import type { Route } from 'cradl'
import type { LevelId } from '../sim/levels.js'
import { placeShip, populate } from '../sim/populate.js'
import { isOpen, newProgress } from '../sim/progress.js'
import { emit, shipIsWithin } from '../sim/sim.js'
import { type Game, openMenu } from './game.js'
import { applyHolds } from './holds.js'
import { equip } from './loadout.js'

/** Time to watch the pilot eject before the game offers a new hull. */
const MOURNING_SECONDS = 1.8

function enter(game: Game, id: LevelId, via: Route): void {
  const { cradl, sim } = game
  // Every rule lets go of the old level before the new one can meet it again.
  Object.assign(sim, { jammer: null, warden: null })
  Object.assign(game, { transition: null, lines: [], nearby: null, toast: null, arrivals: game.arrivals + 1 })
  applyHolds(game)
  populate(sim, id)
  cradl.arrive(id, { via })
  if (sim.station !== null) cradl.bind(sim.station, 'Station')
  if (sim.warden) cradl.bind(sim.warden.entity, 'Warden')
}

export function arrive(game: Game, id: LevelId, via: Route): void {
  game.menus = []
  game.progress.level = id
  equip(game, game.progress.ship, game.progress.pilot)
  enter(game, id, via)
}

export function continueRun(game: Game): void {
  arrive(game, game.progress.level, 'menu')
}

export function startNewRun(game: Game): void {
  Object.assign(game.progress, newProgress())
  continueRun(game)
}

/** The title stands in front of the Anchorage, wherever the run has got to. */
export function quitToTitle(game: Game): void {
  game.menus = ['title']
  enter(game, 'anchorage', 'direct')
}

export function respawn(game: Game): void {
  game.menus = []
  game.transition = { kind: 'respawn' }
}

export function takePortals(game: Game): void {
  const { sim } = game
  for (const place of sim.level.places) {
    if (place.kind !== 'portal' || !shipIsWithin(sim, place) || !isOpen(sim.progress, place.to)) continue
    game.transition = { kind: 'travel', to: place.to }
    emit(sim, 'warped', sim.ship.entity)
  }
}

export function mourn(game: Game, seconds: number): void {
  game.deadFor = game.sim.ship.hull > 0 ? 0 : game.deadFor + seconds
  if (game.deadFor >= MOURNING_SECONDS && !game.menus.length && !game.transition) openMenu(game, 'wrecked')
}

export function finishTransition(game: Game): void {
  const { transition, sim, cradl } = game
  if (!transition || cradl.screen.fade < 1) return
  if (transition.kind === 'travel') {
    arrive(game, transition.to, 'travel')
    return
  }
  game.transition = null
  placeShip(sim, sim.level.start, 0)
  emit(sim, 'warped', sim.ship.entity)
}
