import type { LevelId } from './levels.js'
import type { PilotId, ShipId } from './roster.js'

/** All that a save holds of a run. */
export interface Progress {
  level: LevelId
  ship: ShipId | null
  pilot: PilotId | null
  xp: number
  lumen: number
  briefed: boolean
  jammerDown: boolean
  wardenFound: boolean
  wardenDown: boolean
  hasEmber: boolean
  lanternLit: boolean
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
    briefed: false,
    jammerDown: false,
    wardenFound: false,
    wardenDown: false,
    hasEmber: false,
    lanternLit: false,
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
