import { addEntity } from 'bitecs'
import { HOST_TABLES } from '../../components/stores.js'
import type { Row, Table } from '../../components/table.js'
import { refuse } from '../checks.js'
import { detach, removeWhole } from '../entities.js'
import type { Runtime } from '../runtime.js'
import { isAlive } from './is-alive.js'

// In a shared world an actor is its entity. Otherwise an entity stands in for it, for as long as we know anything of it.

export function entityOf({ standIns }: Runtime, actor: unknown): number | undefined {
  return standIns ? standIns.entities.get(actor) : (actor as number)
}

export function actorOf({ standIns }: Runtime, entity: number): unknown {
  return standIns ? standIns.actors.get(entity) : entity
}

export function checkActor({ standIns, world }: Runtime, actor: unknown): void {
  if (standIns && actor == null) refuse('actor', actor, 'must be an object or an id')
  if (!standIns && !isAlive(world, actor as number)) refuse('entity', actor, 'does not exist in this world')
}

/** The actor's entity, which is made if it has none. */
export function claimEntity(runtime: Runtime, actor: unknown): number {
  const entity = entityOf(runtime, actor) ?? addEntity(runtime.world)
  runtime.standIns?.entities.set(actor, entity)
  runtime.standIns?.actors.set(entity, actor)
  return entity
}

export function detachFromHost<Data extends Row>(runtime: Runtime, table: Table<Data>, entity: number): void {
  detach(runtime, table, entity)
  if (runtime.standIns?.actors.has(entity) && !HOST_TABLES.some((name) => runtime.tables[name].get(entity))) {
    forgetEntity(runtime, entity)
  }
}

/** Takes all our components off a host's entity, as its removal would. */
export function forgetEntity(runtime: Runtime, entity: number): void {
  const { standIns, tables } = runtime
  if (standIns) {
    removeWhole(runtime, entity)
    standIns.entities.delete(standIns.actors.get(entity))
    standIns.actors.delete(entity)
    return
  }
  for (const table of HOST_TABLES.map((name) => tables[name] as Table<Row>)) {
    const row = table.get(entity)
    detach(runtime, table, entity)
    if (row) table.onLost(row)
  }
}
