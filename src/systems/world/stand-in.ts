import { ensure } from '../../common/maps.js'
import type { Row } from '../../components/define.js'
import { defineSideTable } from './side-table.js'

/** On an entity that stands in for one of the game's objects or ids. It keeps no object alive: its other components do. */
export interface StandIn extends Row {
  readonly key: unknown
}

export const StandIn = defineSideTable<StandIn>('StandIn', {
  keysOf: ({ key }) => [key],
  release: ({ game }, standIn) => void game.collected.unregister(standIn),
})

const references = new WeakMap<object, WeakRef<object>>()

export function standInFor(entity: number, actor: unknown): StandIn {
  if (typeof actor !== 'object' || actor === null) return { entity, key: actor }
  return { entity, key: ensure(references, actor, () => new WeakRef(actor)) }
}

/** What an actor's stand-in is filed under. */
export function keyOf(actor: unknown): unknown {
  return references.get(actor as object) ?? actor
}

export function actorBehind({ key }: StandIn): unknown {
  return key instanceof WeakRef ? key.deref() : key
}
