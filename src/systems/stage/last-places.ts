import { Binding } from '../../components/cast.js'
import { defineComponent, type Row } from '../../components/define.js'
import type { Core } from '../core.js'
import { actorOf, removeFromActor } from '../world/actors.js'
import { StandIn } from '../world/stand-in.js'

/** Keeps a bound object alive until the next tick has seen where it stands. */
interface Unplaced extends Row {
  readonly actor: unknown
}

const Unplaced = defineComponent<Unplaced>('Unplaced', { opaque: true })

/** For an actor that has just been bound, or that a scene may just have moved. */
export function notePlaceSoon(core: Core, entity: number): void {
  const { ecs } = core
  if (ecs.get(entity, StandIn)?.lastPlace && ecs.has(entity, Binding))
    ecs.add(Unplaced, { entity, actor: actorOf(core, entity) })
}

export function noteLastPlaces(core: Core): void {
  const { ecs, game } = core
  for (const { entity, actor } of ecs.query(Unplaced)) {
    const { lastPlace } = ecs.of(entity, StandIn)
    try {
      const place = actor === lastPlace ? undefined : game.poseOf?.(actor)
      if (place) Object.assign(lastPlace as object, { x: place.x, y: place.y }, place.z !== undefined && { z: place.z })
    } catch {
      // It may be half made. A scene that needs its place asks again, and reports the throw.
    }
    removeFromActor(core, entity, Unplaced)
  }
}
