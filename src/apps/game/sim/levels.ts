import type { Point } from './maths.js'

export const LEVEL_IDS = ['anchorage', 'shoals', 'maw'] as const
export type LevelId = (typeof LEVEL_IDS)[number]

export const DroneKind = { gnat: 0, sentry: 1, lancer: 2 } as const
export type DroneKind = (typeof DroneKind)[keyof typeof DroneKind]

export interface Circle extends Point {
  readonly radius: number
}

/** Somewhere to fly to. A portal takes the ship on contact; the rest wait for the `use` action. */
export type Place = Circle &
  ({ readonly kind: 'portal'; readonly to: LevelId } | { readonly kind: 'keeper' | 'hangar' | 'wreck' })

export interface Level {
  readonly id: LevelId
  /** The ship is turned back beyond this distance from the origin. */
  readonly radius: number
  /** Where the intro leaves the ship, and where it respawns. */
  readonly start: Point
  readonly places: readonly Place[]
  readonly fields: readonly (Circle & { readonly rocks: number })[]
  readonly nests: readonly (Point & { readonly drones: readonly DroneKind[] })[]
  readonly station?: Circle
  /** The radius is that of its jamming zone. */
  readonly jammer?: Circle
  /** The radius is how near the ship must come to wake it. */
  readonly warden?: Circle
}

const { gnat, sentry, lancer } = DroneKind

export const LEVELS: Readonly<Record<LevelId, Level>> = {
  anchorage: {
    id: 'anchorage',
    radius: 1800,
    start: { x: 560, y: 340 },
    station: { x: 0, y: 0, radius: 120 },
    places: [
      { kind: 'keeper', x: 230, y: 400, radius: 110 },
      { kind: 'hangar', x: -230, y: 400, radius: 110 },
      { kind: 'portal', to: 'shoals', x: 1400, y: 340, radius: 110 },
    ],
    fields: [
      { x: 850, y: -550, radius: 380, rocks: 5 },
      { x: -700, y: 1000, radius: 380, rocks: 4 },
    ],
    nests: [],
  },
  shoals: {
    id: 'shoals',
    radius: 2500,
    start: { x: -1650, y: 0 },
    jammer: { x: 1300, y: 0, radius: 640 },
    places: [
      { kind: 'portal', to: 'anchorage', x: -2100, y: 0, radius: 110 },
      { kind: 'wreck', x: 900, y: 360, radius: 150 },
      { kind: 'portal', to: 'maw', x: 2150, y: 0, radius: 110 },
    ],
    fields: [
      { x: -1150, y: -50, radius: 620, rocks: 15 },
      { x: -350, y: -800, radius: 680, rocks: 17 },
      { x: -200, y: 700, radius: 700, rocks: 17 },
      { x: 750, y: -1100, radius: 600, rocks: 11 },
      { x: 900, y: 1200, radius: 600, rocks: 11 },
    ],
    nests: [
      { x: -650, y: -100, drones: [gnat, gnat, sentry] },
      { x: -350, y: -950, drones: [gnat, gnat, sentry, sentry] },
      { x: -100, y: 800, drones: [gnat, gnat, gnat, sentry, sentry] },
      { x: 700, y: -1100, drones: [sentry, lancer, gnat, gnat] },
      { x: 900, y: 1300, drones: [sentry, lancer, gnat, gnat] },
      { x: 1400, y: -100, drones: [sentry, sentry, lancer] },
    ],
  },
  maw: {
    id: 'maw',
    radius: 2000,
    start: { x: -1300, y: 0 },
    warden: { x: 800, y: 0, radius: 560 },
    places: [{ kind: 'portal', to: 'shoals', x: -1700, y: 0, radius: 110 }],
    fields: [
      { x: -650, y: -550, radius: 480, rocks: 7 },
      { x: -550, y: 600, radius: 480, rocks: 7 },
      { x: 800, y: -1050, radius: 420, rocks: 5 },
      { x: 900, y: 1050, radius: 420, rocks: 5 },
    ],
    nests: [
      { x: -450, y: -220, drones: [lancer, sentry, gnat, gnat] },
      { x: -300, y: 320, drones: [lancer, sentry, gnat, gnat] },
    ],
  },
}

export function isLevelId(id: string): id is LevelId {
  return Object.hasOwn(LEVELS, id)
}
