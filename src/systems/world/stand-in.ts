import { ensure } from '../../common/maps.js'
import type { Row } from '../../components/define.js'
import { defineSideTable } from './side-table.js'

/** Takes a bound object's part once the game has dropped it, so that no scene depends on when the collector ran. */
export class LastPlace {
  x = Number.NaN
  y = Number.NaN
}

/** On an entity that stands in for one of the game's objects or ids. It keeps no object alive. */
export interface StandIn extends Row {
  readonly key: unknown
  readonly lastPlace?: LastPlace
}

export const StandIn = defineSideTable<StandIn>('StandIn', {
  keysOf: ({ key, lastPlace }) => (lastPlace ? [key, lastPlace] : [key]),
})

const references = new WeakMap<object, WeakRef<object>>()

export function standInFor(entity: number, actor: unknown): StandIn {
  if (typeof actor !== 'object' || actor === null) return { entity, key: actor }
  return { entity, key: ensure(references, actor, () => new WeakRef(actor)), lastPlace: new LastPlace() }
}

/** What an actor's stand-in is filed under. */
export function keyOf(actor: unknown): unknown {
  return references.get(actor as object) ?? actor
}

export function actorBehind({ key, lastPlace }: StandIn): unknown {
  return key instanceof WeakRef ? (key.deref() ?? lastPlace) : key
}
