import type { CradlEvent } from 'cradl'
import { placeShip } from '../sim/populate.js'
import { type Happening, shipIsWithin } from '../sim/sim.js'
import { type Game, openMenu } from './game.js'
import { stageOf } from './stage.js'

const STORY = 'story/lantern.ink'

/** Plays a cutscene, having told the story how the run stands. */
export function converse(game: Game, id: string): void {
  const { cradl, progress } = game
  const story = cradl.story(STORY)
  const stage = stageOf(game)
  story.set('stage', stage)
  story.set('pilot', progress.pilot ?? '')
  // The Keeper speaks of how things stand now, so only her briefing is taken up where it was cut off.
  cradl.play(id, { restart: id === 'radio' || (id === 'keeper' && stage !== 'meet') })
}

export function findNearby(game: Game): void {
  const { sim, cradl } = game
  const live = cradl.input.context === 'gameplay'
  game.nearby = (live && sim.level.places.find((place) => place.kind !== 'portal' && shipIsWithin(sim, place))) || null
}

export function visitNearby(game: Game): void {
  const { nearby } = game
  if (!nearby || game.menus.length) return
  game.cradl.stop({ cutscene: 'radio' })
  if (nearby.kind === 'hangar') {
    placeShip(game.sim, nearby, -Math.PI / 2)
    openMenu(game, 'hangar')
    return
  }
  converse(game, nearby.kind)
  if (nearby.kind === 'wreck') game.cradl.play('stowaway')
}

export function disturbWarden(game: Game): void {
  const { sim, cradl } = game
  const { warden, level } = sim
  if (!warden || warden.awake || !level.warden || !shipIsWithin(sim, level.warden)) return
  cradl.stop({ cutscene: 'radio' })
  converse(game, 'warden')
}

function leaveKeeper(game: Game): void {
  const { sim, cradl } = game
  const keeper = sim.level.places.find((place) => place.kind === 'keeper')
  if (!keeper || stageOf(game) !== 'home') return
  // The ending's stand-in lands here, so the pawn takes over without a jump.
  placeShip(sim, keeper, 0)
  cradl.play('ending')
}

/** The run moves on whether a cutscene was watched, skipped or failed to load. Only the briefing waits to be heard. */
export function followCutscenes(game: Game, event: CradlEvent): void {
  const { cradl, sim } = game
  if (event.type === 'cue' && event.name === 'wardenFound') cradl.play('bounty')
  if (event.type === 'cue' && event.name === 'effect') sim.happenings.push(event.payload as Happening)
  if (event.type !== 'cutsceneEnded' || event.outcome === 'aborted') return
  if (event.id === 'keeper') leaveKeeper(game)
  if (event.id === 'warden' && sim.warden) sim.warden.awake = true
  if (event.id === 'ending' && event.outcome === 'failed') cradl.play('homecoming')
  else if (event.id === 'ending' || event.id === 'homecoming') openMenu(game, 'ending')
}
