import type { Component, Row } from '../../components/define.js'
import { Owned } from '../../components/owned.js'
import type { Ecs } from './ecs.js'

/** An entity's plain data, and that of the entities which it owns. */
export interface EntityTree {
  readonly entity: number
  readonly rows: readonly (readonly [Component, Row])[]
  readonly parts: readonly EntityTree[]
}

/** The one walk over component data. Saving, the explorer and the inspector all read through it. */
export function walkEntity(ecs: Ecs, entity: number): EntityTree {
  const rows = ecs.stores.flatMap(({ component, data }) => {
    const row = data[entity]
    return row && !component.aside ? [[component, component.opaque ? { entity } : row] as const] : []
  })
  return { entity, rows, parts: (ecs.get(entity, Owned)?.parts ?? []).map((part) => walkEntity(ecs, part)) }
}

/** Each entity of the install's that has no owner, oldest first. */
export function walkWorld(ecs: Ecs): EntityTree[] {
  return ecs.query(Owned).flatMap(({ entity, owner }) => (owner === null ? [walkEntity(ecs, entity)] : []))
}
