import { sameName } from '../common/names.js'
import { Tags } from '../common/tags.js'
import type { Hold } from '../components/holds.js'
import type { Table } from '../components/table.js'
import { checkName, checkNumber, checkTag, refuse } from './checks.js'
import type { FadeOptions, HoldOptions, HoldRequest } from './core-actions.js'
import { attach, despawn, despawnWhere, spawn, spawnOwned } from './entities.js'
import { checkCinematicTag, holdInput } from './input/context.js'
import type { Runtime } from './runtime.js'
import { NOT_STARTED } from './timers.js'

const DEFAULT_REASON = 'Hold'

export function holdOn(
  runtime: Runtime,
  entity: number,
  owner: Hold['owner'],
  reason: string,
  options?: HoldOptions,
): Hold {
  const outlastsTravel = options?.outlastsTravel === true
  return { entity, owner, reason: reason.normalize(), outlastsTravel, since: runtime.session.time }
}

/** Takes all that a host asks for, each on an entity of its own. With no serial, only its reason releases it. */
export function takeHolds(runtime: Runtime, request: HoldRequest, serial?: number): void {
  const { tables, settings } = runtime
  const { reason = DEFAULT_REASON, ambience = false, seconds = settings.fadeOutSeconds } = request
  const categories = ambience === true ? [Tags.Ambience] : ambience || []
  if (!Array.isArray(categories)) refuse('ambience', ambience, 'must be true, or a list of categories')
  checkName('reason', reason)
  if (request.input) checkCinematicTag(reason)
  if (request.feed || categories.length > 0) checkTag('reason', reason)
  for (const category of categories) checkTag('category', category)
  checkNumber('fade length', seconds, 0)

  const hold = (): Hold =>
    holdOn(runtime, serial === undefined ? spawn(runtime) : spawnOwned(runtime, serial), 'host', reason, request)
  if (request.loading) attach(runtime, tables.LoadingHold, { ...hold(), held: NOT_STARTED, reported: false })
  if (request.input) holdInput(runtime, hold())
  if (request.hud) attach(runtime, tables.HudHold, hold())
  for (const category of categories) {
    attach(runtime, tables.AmbienceSuppression, { ...hold(), category: category.normalize() })
  }
  if (request.feed) attach(runtime, tables.FeedBlock, hold())
  if (request.fade) attach(runtime, tables.Fade, { ...hold(), level: 0, target: 1, seconds, moving: false })
}

/** Releases a hold by its serial, or every one that `hold` took under a reason. */
export function releaseHold(runtime: Runtime, which: number | string): void {
  const { Owner, Fade } = runtime.tables
  for (const table of holdTables(runtime)) {
    for (const hold of table.rows.toReversed()) {
      const serial = Owner.get(hold.entity)?.serial
      if (hold.owner !== 'host' || serial === undefined || (which !== serial && !sameName(hold.reason, which))) continue
      runtime.owned.delete(serial)
      if (Fade.get(hold.entity)) clearFade(runtime, hold.entity)
      else despawn(runtime, table, hold)
    }
  }
}

export function clearFade({ tables, settings }: Runtime, entity: number, options?: Pick<FadeOptions, 'seconds'>): void {
  const fade = tables.Fade.get(entity)
  if (fade?.target === 1)
    Object.assign(fade, { moving: false, target: 0, seconds: options?.seconds ?? settings.fadeInSeconds })
}

/** The holds that a host took under a reason, with one of the paired verbs. */
export function holdsNamed<Data extends Hold>({ tables }: Runtime, table: Table<Data>, reason: string): Data[] {
  return table.rows.filter(
    (hold) => hold.owner === 'host' && sameName(hold.reason, reason) && !tables.Owner.get(hold.entity),
  )
}

/** Holding a reason twice is one hold, which keeps its age and takes the later options. */
export function takeOrRenew(runtime: Runtime, held: Hold | undefined, request: HoldRequest): void {
  if (held) held.outlastsTravel = request.outlastsTravel === true
  else takeHolds(runtime, request)
}

export function releaseNamed<Data extends Hold>(runtime: Runtime, table: Table<Data>, reason: string): void {
  checkName('reason', reason)
  for (const hold of holdsNamed(runtime, table, reason)) despawn(runtime, table, hold)
}

export function holdTables({ tables }: Runtime): Table<Hold>[] {
  const { LoadingHold, InputSuppression, HudHold, AmbienceSuppression, FeedBlock, Fade } = tables
  return [LoadingHold, InputSuppression, HudHold, AmbienceSuppression, FeedBlock, Fade] as Table<Hold>[]
}

export function dropLevelHolds(runtime: Runtime): void {
  for (const table of holdTables(runtime)) despawnWhere(runtime, table, (hold) => !hold.outlastsTravel)
  for (const [serial, [owner]] of runtime.owned) {
    if (runtime.tables.Owner.get(owner.entity) !== owner) runtime.owned.delete(serial)
  }
}
