import type { CradlEvent } from 'cradl'
import { grantXp } from '../sim/damage.js'
import { stageOf } from '../sim/objective.js'
import { placeShip } from '../sim/populate.js'
import { type Happening, shipIsWithin } from '../sim/sim.js'
import { type Game, openMenu } from './game.js'

const STORY = 'story/lantern.ink'
export const FINDING_XP = 60

/** Plays a cutscene, having told the story how the run stands. */
export function converse({ cradl, progress }: Game, id: string): void {
  const story = cradl.story(STORY)
  const stage = stageOf(progress)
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
  if (nearby.kind === 'hangar') {
    placeShip(game.sim, nearby, -Math.PI / 2)
    openMenu(game, 'hangar')
    return
  }
  game.cradl.stop({ cutscene: 'radio' })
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

function leaveKeeper({ progress, sim, cradl }: Game): void {
  const keeper = sim.level.places.find((place) => place.kind === 'keeper')
  if (!keeper || stageOf(progress) !== 'home') return
  // The ending's stand-in lands here, so the pawn takes over without a jump.
  placeShip(sim, keeper, 0)
  cradl.play('ending')
}

/** The Warden sleeps again on each visit, and is found only once. */
function findWarden({ progress, sim }: Game): void {
  if (!progress.wardenFound) grantXp(sim, 'Combat', FINDING_XP)
  progress.wardenFound = true
}

/** The run moves on whether a cutscene was watched, skipped or failed to load. Only the briefing waits to be heard. */
export function followCutscenes(game: Game, event: CradlEvent): void {
  const { cradl, sim, progress } = game
  if (event.type === 'cue' && event.name === 'lanternLit') progress.lanternLit = true
  if (event.type === 'cue' && event.name === 'wardenFound') findWarden(game)
  if (event.type === 'cue' && event.name === 'effect') sim.happenings.push(event.payload as Happening)
  if (event.type !== 'cutsceneEnded') return
  progress.briefed ||= cradl.seen('keeper')
  if (event.outcome === 'aborted') return
  if (event.id === 'keeper') leaveKeeper(game)
  if (event.id === 'warden' && sim.warden) sim.warden.awake = true
  if (event.id !== 'ending') return
  progress.lanternLit = true
  openMenu(game, 'ending')
}
