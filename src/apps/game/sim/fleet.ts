import { type Progress, rankOf } from './progress.js'
import type { ShipId } from './roster.js'

export interface Stats {
  hull: number
  speed: number
  /** Of one volley, shared among its barrels. */
  damage: number
  /** Seconds between volleys. */
  reload: number
  barrels: number
  /** Multiplies the damage to rock. */
  mining: number
  magnet: number
  dashCooldown: number
  /** Hull a second, once out of combat. */
  repair: number
}

const POD: Stats = {
  hull: 60,
  speed: 340,
  damage: 8,
  reload: 0.22,
  barrels: 1,
  mining: 1,
  magnet: 190,
  dashCooldown: 1.3,
  repair: 4,
}

const SHIPS: Record<ShipId, Stats> = {
  wren: { ...POD, hull: 100, speed: 440, damage: 9, reload: 0.15, dashCooldown: 0.9 },
  ox: { ...POD, hull: 170, speed: 320, damage: 21, reload: 0.34, barrels: 3, mining: 1.8, magnet: 280 },
  sable: { ...POD, hull: 85, speed: 390, damage: 16, reload: 0.19, barrels: 2, mining: 0.8 },
}

/** The ship, or the lifepod, with its pilot's knack and the rank's bonuses. */
export function statsOf({ ship, pilot, xp }: Pick<Progress, 'ship' | 'pilot' | 'xp'>): Stats {
  const stats = { ...(ship ? SHIPS[ship] : POD) }
  const rank = rankOf(xp)
  stats.hull += 8 * (rank - 1)
  stats.damage *= 1 + 0.12 * (rank - 1)
  stats.barrels += Math.floor(rank / 3)
  if (pilot === 'juno') stats.reload *= 0.85
  if (pilot === 'brom') stats.hull = Math.round(stats.hull * 1.25)
  if (pilot === 'tik') {
    stats.magnet *= 1.8
    stats.repair *= 2
  }
  return stats
}
