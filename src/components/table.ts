import { $internal, addComponent, type InternalWorld, observe, onRemove, removeQuery, type World } from 'bitecs'

export interface Row {
  readonly entity: number
}

/** A bitECS component whose data is one record for each entity: `Component[entity]`. */
export type Component<Data> = readonly (Data | undefined)[]

/**
 * A component beside its cached query. `query()` allocates and reorders on removal, so systems walk `rows`, which an
 * observer keeps true and in order of arrival, whoever removes the entity.
 */
export interface Table<Data extends Row> {
  readonly component: Component<Data>
  readonly rows: readonly Data[]
  /** Set on every change of membership. The one system that depends on it clears it. */
  changed: boolean
  add(row: Data): Data
  dispose(): void
}

export function createTable<Data extends Row>(world: World, onDrop?: (row: Data) => void): Table<Data> {
  const component: (Data | undefined)[] = []
  const rows: Data[] = []
  const unobserve = observe(world, onRemove(component), (entity: number) => {
    const row = component[entity]
    if (!row) return
    component[entity] = undefined
    rows.splice(rows.lastIndexOf(row), 1)
    table.changed = true
    onDrop?.(row)
  })
  const table: Table<Data> = {
    component,
    rows,
    changed: false,
    add(row) {
      // The data goes in first, because a host's onAdd observer runs inside addComponent.
      component[row.entity] = row
      rows.push(row)
      table.changed = true
      addComponent(world, row.entity, component)
      return row
    },
    dispose() {
      unobserve()
      unregister(world, component)
    },
  }
  return table
}

/** bitECS has no call for this, and a component left registered keeps its queries, and their masks, for good. */
export function unregister(world: World, component: object): void {
  const { componentMap, dirtyQueries } = (world as InternalWorld)[$internal]
  removeQuery(world, [component])
  for (const query of componentMap.get(component)?.queries ?? []) {
    if (query.allComponents.length === 1) dirtyQueries.delete(query)
  }
  componentMap.delete(component)
}
