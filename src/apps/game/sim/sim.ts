import { addComponent, addEntity, type World } from 'bitecs'
import { type Components, createComponents } from './components.js'
import { type Stats, statsOf } from './fleet.js'
import { createGrid, type Grid } from './grid.js'
import { LEVELS, type Level } from './levels.js'
import { length, type Point, type Random, seededRandom } from './maths.js'
import type { Progress } from './progress.js'

export type Skill = 'Mining' | 'Combat'

export type Effect =
  'fired' | 'enemyFired' | 'dashed' | 'hit' | 'chipped' | 'shattered' | 'exploded' | 'blast' | 'collected' | 'warped'

/** What happened in a tick, for the pilot, the sound and the picture. */
export type Happening =
  | { readonly type: Effect; readonly x: number; readonly y: number; readonly size: number }
  | { readonly type: 'hurt'; readonly amount: number }
  | { readonly type: 'xp'; readonly skill: Skill; readonly amount: number }
  | { readonly type: 'rankUp'; readonly skill: Skill; readonly rank: number }

/** What the player asks of the ship. */
export interface Intent {
  readonly move: Point
  readonly fire: boolean
  readonly dash: boolean
}

export interface Ship {
  readonly entity: number
  stats: Stats
  hull: number
  /** How hard the engine burns, 0 to 1. */
  throttle: number
  /** What the guns are locked on. */
  target: number | null
  /** While true, as just after a spawn, nothing hurts it. */
  protected: boolean
  /** Each counts down in seconds. */
  reloading: number
  dashing: number
  dashCharging: number
  shielded: number
  inCombat: number
}

export interface Warden {
  readonly entity: number
  awake: boolean
  attack: number
  /** Volleys left of this attack. */
  volleys: number
  cooldown: number
}

/** The gameplay's whole state. It knows nothing of CRADL, the page or the clock. */
export interface Sim extends Components {
  readonly world: World
  readonly progress: Progress
  readonly ship: Ship
  readonly grid: Grid
  readonly happenings: Happening[]
  random: Random
  level: Level
  time: number
  /** While true, as in a cinematic, enemies hold still and nothing hurts. */
  truce: boolean
  station: number | null
  jammer: number | null
  warden: Warden | null
}

export function createSim(world: World, progress: Progress): Sim {
  const components = createComponents()
  const entity = addEntity(world)
  addComponent(world, entity, components.Body)
  components.Body.radius[entity] = 26
  const stats = statsOf(progress)
  const timers = { reloading: 0, dashing: 0, dashCharging: 0, shielded: 0, inCombat: 0 }
  return {
    ...components,
    world,
    progress,
    ship: { entity, stats, hull: stats.hull, throttle: 0, target: null, protected: false, ...timers },
    grid: createGrid(),
    happenings: [],
    random: seededRandom(1),
    level: LEVELS[progress.level],
    time: 0,
    truce: false,
    station: null,
    jammer: null,
    warden: null,
  }
}

export function poseOf({ Body }: Sim, entity: number): Point & { rotation: number } {
  return { x: Body.x[entity], y: Body.y[entity], rotation: (Body.angle[entity] * 180) / Math.PI }
}

export function emit(sim: Sim, type: Effect, entity: number): void {
  const { x, y, radius } = sim.Body
  sim.happenings.push({ type, x: x[entity], y: y[entity], size: radius[entity] })
}

export function distanceToShip({ Body, ship }: Sim, x: number, y: number): number {
  return length(Body.x[ship.entity] - x, Body.y[ship.entity] - y)
}

export function shipIsWithin(sim: Sim, circle: Point & { readonly radius: number }): boolean {
  return distanceToShip(sim, circle.x, circle.y) < circle.radius
}

export function bearingToShip({ Body, ship }: Sim, entity: number): number {
  return Math.atan2(Body.y[ship.entity] - Body.y[entity], Body.x[ship.entity] - Body.x[entity])
}

/** Whether enemies have anything to fight. */
export function shipIsPrey(sim: Sim): boolean {
  return sim.ship.hull > 0 && !sim.truce
}
