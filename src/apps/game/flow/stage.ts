import type { Stage } from '../sim/objective.js'
import { LUMEN_GOAL } from '../sim/progress.js'
import type { Game } from './game.js'

export function isLanternLit({ cradl }: Game): boolean {
  return cradl.seen('ending') || cradl.seen('homecoming')
}

/** From the player's deeds, and the scenes that CRADL has seen through. The latest decides, as levels can be skipped. */
export function stageOf(game: Game): Stage {
  const { progress, cradl } = game
  if (isLanternLit(game)) return 'free'
  if (progress.hasEmber) return 'home'
  if (progress.wardenDown) return 'ember'
  if (progress.level === 'maw') return 'warden'
  if (progress.level === 'anchorage' && !cradl.seen('keeper')) return 'meet'
  if (progress.lumen < LUMEN_GOAL) return 'mine'
  return progress.jammerDown ? 'warden' : 'jammer'
}
