import type { PlaceName } from '../../../assets/story/signature.js'
import type { Place } from '../../../sequence/types.js'
import { lookUp } from '../../checks.js'
import { headingOf } from '../places.js'
import { lengthOf, routeBetween, shortened } from '../routes.js'
import type { DirectionKind, Stage } from '../stage.js'

interface WalkArgs {
  readonly actor: string
  readonly place: PlaceName
  readonly speed?: number
  readonly stop?: number
  readonly via?: 'grid' | PlaceName[]
}

interface Leg {
  readonly from: Place
  readonly to: Place
  readonly facing?: number
  readonly seconds: number
}

interface Walk {
  readonly actor: string
  readonly legs: readonly Leg[]
  readonly goal: Place
  readonly facing?: number
}

export const walk: DirectionKind<WalkArgs, Walk> = {
  forms: ['ACTOR to PLACE'],
  options: { speed: 'AMOUNT', stop: 'DISTANCE', via: 'ROUTE' },
  does: 'Walks there, with its clips by heading',
  start(stage, { actor, place, stop = 0, via, ...args }) {
    const { content, settings } = stage.core
    const speed = args.speed ?? lookUp(content.actors, actor)?.speed ?? settings.walkSpeed
    const whole = routeBetween(stage, actor, place, via)
    const route = shortened(whole, stop)
    const legs = route.slice(1).map((to, index) => legOf(route[index], to, speed))
    const goal = route[route.length - 1]
    stage.claim(actor, goal.z === undefined ? ['x', 'y'] : ['x', 'y', 'z'], ['facing', 'clip'])
    // One that is near enough already only turns.
    const facing = legs.findLast((leg) => leg.facing !== undefined)?.facing ?? headingOf(goal, whole[whole.length - 1])
    return { actor, legs, goal, facing, seconds: legs.reduce((sum, leg) => sum + leg.seconds, 0) }
  },
  show(stage, { actor, legs }, elapsed) {
    let index = 0
    let time = elapsed
    for (; index < legs.length - 1 && time >= legs[index].seconds; index++) time -= legs[index].seconds
    showLeg(stage, actor, legs[index], time)
    const blocking = stage.driven(actor, 'clip')
    if (blocking?.clip?.name === 'walk' && blocking.clip.loopSeconds === null) blocking.clip.time = elapsed
    else if (blocking) blocking.clip = { name: 'walk', time: elapsed, loopSeconds: null }
  },
  finish(stage, { actor, goal, facing }) {
    for (const axis of ['x', 'y', 'z'] as const) stage.keep(actor, axis, goal[axis])
    stage.keep(actor, 'facing', facing)
    const blocking = stage.driven(actor, 'clip')
    if (blocking) blocking.clip = null
  },
}

function legOf(from: Place, to: Place, speed: number): Leg {
  return { from, to, facing: headingOf(from, to), seconds: lengthOf(from, to) / speed }
}

function showLeg(stage: Stage, actor: string, { from, to, facing, seconds }: Leg, time: number): void {
  const share = time < seconds ? time / seconds : 1
  stage.show(actor, 'x', from.x + (to.x - from.x) * share)
  stage.show(actor, 'y', from.y + (to.y - from.y) * share)
  if (from.z !== undefined) stage.show(actor, 'z', from.z + ((to.z as number) - from.z) * share)
  stage.show(actor, 'facing', facing)
}
