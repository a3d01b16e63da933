import { addEntity, removeEntity } from 'bitecs'
import type { Row, Table } from '../components/table.js'
import { guard } from './report.js'
import type { Runtime } from './runtime.js'
import { isAlive } from './world/is-alive.js'

// Every change to the world goes through here, because each can run a host's observer, which may throw or remove things.

/** Adds a component to an entity of our own, unless the host has removed that meanwhile. */
export function attach<Data extends Row>(runtime: Runtime, table: Table<Data>, row: NoInfer<Data>): Data {
  return runtime.tables.Owned.get(row.entity) ? attachToAny(runtime, table, row) : row
}

export function attachToAny<Data extends Row>(runtime: Runtime, table: Table<Data>, row: NoInfer<Data>): Data {
  if (isAlive(runtime.world, row.entity)) guard(runtime, 'observer', 'an added component', () => table.add(row))
  return row
}

export function detach<Data extends Row>(runtime: Runtime, table: Table<Data>, entity: number): void {
  if (!table.get(entity) || !isAlive(runtime.world, entity)) return
  guard(runtime, 'observer', 'a removed component', () => table.remove(entity))
}

export function detachAll<Data extends Row>(runtime: Runtime, table: Table<Data>): void {
  for (const row of table.rows.toReversed()) detach(runtime, table, row.entity)
}

export function spawn(runtime: Runtime): number {
  return attachToAny(runtime, runtime.tables.Owned, { entity: addEntity(runtime.world) }).entity
}

/** Spawns an entity that goes with its owner. */
export function spawnOwned(runtime: Runtime, serial: number): number {
  const owner = attach(runtime, runtime.tables.Owner, { entity: spawn(runtime), serial })
  const owned = runtime.owned.get(serial)
  if (owned) owned.push(owner)
  else runtime.owned.set(serial, [owner])
  return owner.entity
}

export function despawnOwned(runtime: Runtime, serial: number): void {
  for (const owner of runtime.owned.get(serial)?.toReversed() ?? []) despawn(runtime, runtime.tables.Owner, owner)
  runtime.owned.delete(serial)
}

/** Removes the row's entity, unless it is gone already: its id may be someone else's by now. */
export function despawn<Data extends Row>(runtime: Runtime, table: Table<Data>, row: Data): void {
  if (table.get(row.entity) !== row) return
  runtime.tables.Owned.forget(row.entity)
  removeWhole(runtime, row.entity)
}

export function removeWhole(runtime: Runtime, entity: number): void {
  // A throwing observer cuts the removal short, but is not called again, so the next try gets further.
  let done = false
  while (!done && isAlive(runtime.world, entity)) {
    guard(runtime, 'observer', 'a removed entity', () => {
      removeEntity(runtime.world, entity)
      done = true
    })
  }
  // Such a throw also keeps the removal from any observer behind it, which may be ours.
  loseRows(runtime, entity)
}

export function loseRows({ tableList }: Runtime, entity: number): void {
  for (let index = 0; index < tableList.length; index++) tableList[index].lose(entity)
}

export function despawnWhere<Data extends Row>(
  runtime: Runtime,
  table: Table<Data>,
  matches: (row: Data) => boolean = () => true,
): void {
  for (const row of table.rows.filter(matches).reverse()) despawn(runtime, table, row)
}
