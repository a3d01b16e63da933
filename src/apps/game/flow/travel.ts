import type { Route } from 'cradl'
import type { LevelId } from '../sim/levels.js'
import { placeShip, populate } from '../sim/populate.js'
import { isOpen, newProgress } from '../sim/progress.js'
import { emit, shipIsWithin } from '../sim/sim.js'
import { restoreScenes, takeBookmark } from './bookmark.js'
import { type Game, openMenu } from './game.js'
import { applyHolds } from './holds.js'
import { equip } from './loadout.js'
import { stageOf } from './stage.js'

/** Time to watch the pilot eject before the game offers a new hull. */
const MOURNING_SECONDS = 1.8

/** Lays the level out, and leaves it to `arriveIn` to tell CRADL. */
function enter(game: Game, id: LevelId, arriveIn: () => void): void {
  const { cradl, sim } = game
  // Every rule lets go of the old level before the new one can meet it again.
  Object.assign(sim, { jammer: null, warden: null })
  Object.assign(game, { transition: null, nearby: null, toast: null, arrivals: game.arrivals + 1 })
  applyHolds(game)
  populate(sim, id)
  arriveIn()
  if (sim.station !== null) cradl.bind(sim.station, 'Station')
  if (sim.warden) cradl.bind(sim.warden.entity, 'Warden')
  const traffic = `${id}-traffic`
  if (cradl.content.cutscenes?.[traffic]) cradl.play(traffic)
}

export function arrive(game: Game, id: LevelId, via: Route, arriveIn = () => game.cradl.arrive(id, { via })): void {
  const { progress } = game
  game.menus = []
  progress.level = id
  equip(game, progress.ship, progress.pilot)
  enter(game, id, arriveIn)
  if (via !== 'travel') game.announced = stageOf(game)
}

/** Goes on in the middle of the scene that was playing when the run was left, or else at the start of its level. */
export function continueRun(game: Game): void {
  const { bookmark, cradl, progress, sim } = game
  game.bookmark = null
  arrive(game, progress.level, 'menu', () => {
    if (!bookmark) cradl.reset()
    const restored = bookmark && restoreScenes(game, bookmark.scenes)
    if (restored && bookmark.ship && cradl.playback) placeShip(sim, bookmark.ship, bookmark.ship.angle)
    else cradl.arrive(progress.level, { via: 'menu' })
  })
}

export function startNewRun(game: Game): void {
  Object.assign(game.progress, newProgress())
  game.bookmark = null
  continueRun(game)
}

/** The title stands in front of the Anchorage, wherever the run has got to. */
export function quitToTitle(game: Game): void {
  const { cradl } = game
  game.menus = ['title']
  if (game.setAside) Object.assign(game.progress, game.setAside)
  else game.bookmark = takeBookmark(game)
  game.setAside = null
  enter(game, 'anchorage', () => {
    // An arrival alone would run the scenes on, unwatched. They wait in the bookmark, as they do over a reload.
    cradl.reset()
    cradl.arrive('anchorage', { via: 'direct' })
  })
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
  cradl.play('respawn')
  emit(sim, 'warped', sim.ship.entity)
}
