import { query } from 'bitecs'
import { LEVEL_IDS, type LevelId, type Place } from './levels.js'
import type { Point } from './maths.js'
import { distanceToShip, type Sim } from './sim.js'
import { PickupKind } from './spawn.js'

export type Stage = 'meet' | 'mine' | 'jammer' | 'warden' | 'ember' | 'home' | 'free'

const STAGE_LEVELS: Record<Exclude<Stage, 'free'>, LevelId> = {
  meet: 'anchorage',
  mine: 'shoals',
  jammer: 'shoals',
  warden: 'maw',
  ember: 'maw',
  home: 'anchorage',
}

function portalTowards({ level }: Sim, goal: LevelId): Place | undefined {
  const here = LEVEL_IDS.indexOf(level.id)
  const next = LEVEL_IDS[here + Math.sign(LEVEL_IDS.indexOf(goal) - here)]
  return level.places.find((place) => place.kind === 'portal' && place.to === next)
}

function nearest(sim: Sim, component: object, wanted: (entity: number) => boolean): Point | undefined {
  const { x, y } = sim.Body
  let best = 0
  let least = Number.POSITIVE_INFINITY
  for (const entity of query(sim.world, [component])) {
    const distance = distanceToShip(sim, x[entity], y[entity])
    if (distance >= least || !wanted(entity)) continue
    least = distance
    best = entity
  }
  return best ? { x: x[best], y: y[best] } : undefined
}

/** Where the guide arrow points. */
export function waypointOf(sim: Sim, stage: Stage): Point | undefined {
  const { level, Pickup, Rock, Body, warden } = sim
  if (stage === 'free') return undefined
  if (STAGE_LEVELS[stage] !== level.id) return portalTowards(sim, STAGE_LEVELS[stage])
  switch (stage) {
    case 'mine':
      return (
        nearest(sim, Pickup, (pickup) => Pickup.kind[pickup] === PickupKind.lumen) ??
        nearest(sim, Rock, (rock) => Rock.lumen[rock] > 0) ??
        // A belt that is mined out is whole again on the next visit.
        portalTowards(sim, 'anchorage')
      )
    case 'jammer':
      return level.jammer
    case 'warden':
      return warden ? { x: Body.x[warden.entity], y: Body.y[warden.entity] } : undefined
    case 'ember':
      return nearest(sim, Pickup, (pickup) => Pickup.kind[pickup] === PickupKind.ember)
    default:
      return level.places.find((place) => place.kind === 'keeper')
  }
}
