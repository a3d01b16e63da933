import { addEntity, entityExists, removeComponent, removeEntity } from 'bitecs'
import type { Row, Table } from '../components/table.js'
import { guard } from './report.js'
import type { Runtime } from './runtime.js'

// Every change to the world goes through here, because each can run a host's observer, which may throw.

export function attach<Data extends Row>(runtime: Runtime, table: Table<Data>, row: Data): Data {
  guard(runtime, 'observer', 'an added component', () => table.add(row))
  return row
}

export function detach(runtime: Runtime, table: Table<Row>, entity: number): void {
  if (!table.component[entity]) return
  guard(runtime, 'observer', 'a removed component', () => removeComponent(runtime.world, entity, table.component))
}

export function detachAll(runtime: Runtime, table: Table<Row>): void {
  for (const row of table.rows.toReversed()) detach(runtime, table, row.entity)
}

export function spawn(runtime: Runtime): number {
  return attach(runtime, runtime.tables.Owned, { entity: addEntity(runtime.world) }).entity
}

/** Removes the row's entity, unless it is gone already: its id may be someone else's by now. */
export function despawn<Data extends Row>(runtime: Runtime, table: Table<Data>, row: Data): void {
  if (table.component[row.entity] !== row) return
  // A throwing observer cuts the removal short, but is not called again, so the next try gets further.
  const { world } = runtime
  while (entityExists(world, row.entity)) {
    guard(runtime, 'observer', 'a removed entity', () => removeEntity(world, row.entity))
  }
}

export function despawnWhere<Data extends Row>(
  runtime: Runtime,
  table: Table<Data>,
  matches: (row: Data) => boolean = () => true,
): void {
  // From the end, where a table gives up its rows most cheaply.
  for (const row of table.rows.filter(matches).reverse()) despawn(runtime, table, row)
}
