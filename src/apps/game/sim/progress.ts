import type { LevelId } from './levels.js'
import type { PilotId, ShipId } from './roster.js'

/** The player's deeds in a run. How far its story has got is CRADL's to say. */
export interface Progress {
  level: LevelId
  ship: ShipId | null
  pilot: PilotId | null
  xp: number
  lumen: number
  jammerDown: boolean
  wardenDown: boolean
  hasEmber: boolean
  seconds: number
  kills: number
  deaths: number
}

export function newProgress(): Progress {
  return {
    level: 'anchorage',
    ship: 'wren',
    pilot: 'juno',
    xp: 0,
    lumen: 0,
    jammerDown: false,
    wardenDown: false,
    hasEmber: false,
    seconds: 0,
    kills: 0,
    deaths: 0,
  }
}

/** The lumen that charges the gate to the Maw. */
export const LUMEN_GOAL = 100
export const MAX_RANK = 10

export function xpForRank(rank: number): number {
  return 30 * rank * (rank - 1)
}

export function rankOf(xp: number): number {
  let rank = 1
  while (rank < MAX_RANK && xp >= xpForRank(rank + 1)) rank++
  return rank
}

export function isOpen(progress: Progress, destination: LevelId): boolean {
  return destination !== 'maw' || progress.wardenDown || (progress.jammerDown && progress.lumen >= LUMEN_GOAL)
}
