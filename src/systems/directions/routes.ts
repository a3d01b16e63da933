import type { PlaceName } from '../../assets/story/signature.js'
import type { Place } from '../../sequence/types.js'
import { Directing } from './directing.js'
import type { Stage } from './stage.js'

export function lengthOf(from: Place, to: Place): number {
  return Math.hypot(to.x - from.x, to.y - from.y, (to.z ?? 0) - (from.z ?? 0))
}

/** The points that a walk goes through, from where the actor stands. The writer's `via` comes before the game's own route. */
export function routeBetween(
  stage: Stage,
  actor: string,
  place: PlaceName,
  via?: 'grid' | readonly PlaceName[],
): Place[] {
  const from = stage.placeOf(actor)
  const withItsAxes = ({ x, y, z = from.z }: Place): Place => (from.z === undefined ? { x, y } : { x, y, z })
  const to = withItsAxes(stage.placeOf(place))
  if (via === 'grid') return [from, { ...from, x: to.x }, to]
  const { routeOf } = stage.core.ecs.of(stage.core.player.entity, Directing)
  const between = (via?.map((name) => stage.placeOf(name)) ?? routeOf?.(stage.actorOf(actor), from, to) ?? []).map(
    withItsAxes,
  )
  if (!between.every((point) => Number.isFinite(lengthOf(from, point))))
    throw new Error("the game's route has a point that is no place")
  return [from, ...between, to]
}

/** The route, ending that far before its end. */
export function shortened(route: readonly Place[], distance: number): Place[] {
  const points = [...route]
  for (let left = distance; left > 0 && points.length > 1; ) {
    const [last, before] = [points.pop() as Place, points[points.length - 1]]
    const length = lengthOf(before, last)
    const along = (axis: 'x' | 'y' | 'z'): number =>
      (last[axis] as number) + (((before[axis] as number) - (last[axis] as number)) * left) / length
    if (left < length)
      points.push(
        last.z === undefined ? { x: along('x'), y: along('y') } : { x: along('x'), y: along('y'), z: along('z') },
      )
    left -= length
  }
  return points
}
