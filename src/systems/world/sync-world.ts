import { $internal, createWorld, getWorldComponents, hasComponent } from 'bitecs'
import type { Row, Table } from '../../components/table.js'
import { attach, spawn } from '../entities.js'
import type { Runtime } from '../runtime.js'

/** `resetWorld` and `deleteWorld` tell no observer. This notices both, and a host that swept our singletons away. */
export function syncWorld(runtime: Runtime): void {
  const { world, session, tables } = runtime
  const deleted = !($internal in world)
  if (!deleted && tables.Session.rows.length > 0 && hasComponent(world, session.entity, tables.Session.component))
    return
  if (deleted) runtime.world = createWorld()
  if (!getWorldComponents(runtime.world).includes(runtime.marker.component)) startOver(runtime)
  const entity = spawn(runtime)
  for (const [table, row] of runtime.singletons) {
    table.forget(row.entity)
    attach(runtime, table, Object.assign(row, { entity }))
  }
}

/** Every entity is gone, and its id may be the host's by now. */
function startOver(runtime: Runtime): void {
  for (const table of [runtime.marker, ...runtime.tableList]) table.mount(runtime.world)
  for (const table of runtime.tableList) for (const { entity } of table.rows.toReversed()) table.lose(entity)
  runtime.standIns?.entities.clear()
  runtime.standIns?.actors.clear()
}

/** Puts a component on the local player's entity, for good. */
export function addSingleton<Data extends Row>(runtime: Runtime, table: Table<Data>, row: Data): void {
  runtime.singletons.push([table as unknown as Table<Row>, row])
  attach(runtime, table, Object.assign(row, { entity: runtime.session.entity }))
}
