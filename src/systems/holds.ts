import type { Hold } from '../components/holds.js'
import type { Table } from '../components/table.js'
import type { HoldOptions } from './action-types.js'
import { despawnWhere, spawn } from './entities.js'
import type { Runtime } from './runtime.js'

/** A hold on an entity of its own. */
export function newHold(runtime: Runtime, owner: Hold['owner'], reason: string, options?: HoldOptions): Hold {
  const outlastsTravel = options?.outlastsTravel === true
  return { entity: spawn(runtime), owner, reason, outlastsTravel, since: runtime.time }
}

export function findHostHold<Data extends Hold>(table: Table<Data>, reason: string): Data | undefined {
  return table.rows.find((hold) => hold.owner === 'host' && hold.reason === reason)
}

export function releaseHostHolds<Data extends Hold>(runtime: Runtime, table: Table<Data>, reason: string): void {
  despawnWhere(runtime, table, (hold) => hold.owner === 'host' && hold.reason === reason)
}

/** Holding a reason twice is one hold, which keeps its age and takes the later options. */
export function renewHostHold<Data extends Hold>(
  table: Table<Data>,
  reason: string,
  options: HoldOptions | undefined,
): Data | undefined {
  const hold = findHostHold(table, reason)
  if (hold) hold.outlastsTravel = options?.outlastsTravel === true
  return hold
}

export function dropLevelHolds(runtime: Runtime): void {
  const { LoadingHold, InputSuppression, HudHold, AmbienceSuppression, FeedBlock, Fade } = runtime.tables
  const tables: Table<Hold>[] = [LoadingHold, InputSuppression, HudHold, AmbienceSuppression, FeedBlock, Fade]
  for (const table of tables) despawnWhere(runtime, table, (hold) => !hold.outlastsTravel)
}
