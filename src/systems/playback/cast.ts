import { isDisguised, passesFor, revealed } from '../../common/names.js'
import type { Role } from '../../components/playback.js'
import type { Actor } from '../../components/playback-view.js'
import { withLinks } from '../../components/table.js'
import { PLAYER, PLAYER_PROXY } from '../../sequence/names.js'
import type { BindingPose } from '../../sequence/types.js'
import { attach, attachToAny, despawn, detach, spawnOwned } from '../entities.js'
import { cameraOf } from '../pawn/pose-of.js'
import { guard, reportProblem } from '../report.js'
import { entryAt, type Runtime } from '../runtime.js'
import { actorOf, checkActor, claimEntity, detachFromHost } from '../world/host-actors.js'
import { entitiesPlaying, entityPlaying } from './bindings.js'
import type { PlaybackEntry } from './entry.js'
import { listIdentity } from './identity.js'
import { setLayers } from './layers.js'
import { locate } from './places.js'

/** Gives a binding, in this playback alone, to one of the host's actors. */
export function assignRole(
  runtime: Runtime,
  entry: PlaybackEntry,
  name: string,
  actor: unknown,
  alias: string | null = null,
): void {
  const { roles } = entry.cast
  const before = roles.get(name)?.entity
  const entity = claimEntity(runtime, actor)
  const isId = runtime.standIns && (typeof actor === 'string' || typeof actor === 'number')
  roles.set(name, { entity, alias, id: isId && alias === null ? actor : null })
  const { Role } = runtime.tables
  ;(Role.get(entity) ?? attachToAny(runtime, Role, { entity, serials: new Set() })).serials.add(entry.request.serial)
  // One that is newly found by its own name is no part of the identity.
  if (alias !== name || before !== undefined) listIdentity(runtime, entry)
  if (before != null && ![...roles.values()].some((role) => role.entity === before)) leaveRole(runtime, entry, before)
}

export function clearRoles(runtime: Runtime, entry: PlaybackEntry): void {
  for (const { entity } of entry.cast.roles.values()) if (entity !== null) leaveRole(runtime, entry, entity)
}

function leaveRole(runtime: Runtime, { request }: PlaybackEntry, entity: number): void {
  const { Role } = runtime.tables
  const serials = Role.get(entity)?.serials
  if (serials?.delete(request.serial) && serials.size === 0) detachFromHost(runtime, Role, entity)
}

/** The entity is gone, and whatever gets its id next must play none of its roles. */
export function vacateRoles(runtime: Runtime, { entity, serials }: Role): void {
  runtime.castStale = true
  for (const serial of serials) {
    const entry = runtime.bySerial.get(serial)
    if (!entry) continue
    for (const role of entry.cast.roles.values()) {
      if (role.entity === entity) Object.assign(role, { entity: null, id: null })
    }
    listIdentity(runtime, entry)
  }
}

export function spawnActors(runtime: Runtime, entry: PlaybackEntry): void {
  const { tables, driven } = runtime
  for (const { binding, loadout, load } of entry.assets.rigs) {
    if (!load?.value) continue
    const entity = spawnOwned(runtime, entry.request.serial)
    const links = {
      rig: load.value,
      playback: entry.handle,
      get values() {
        return tables.Actor.get(entity) === actor ? driven[entity]?.values : undefined
      },
    }
    const actor: Actor = withLinks({ entity, binding, loadout }, links, 'rig', 'playback', 'values')
    entry.actors.push(attach(runtime, tables.Actor, actor))
    attach(runtime, tables.Binding, { entity, name: binding })
  }
}

/** Makes the playback's pose, and puts its values on those who play its bindings. */
export function stagePose(runtime: Runtime, entry: PlaybackEntry): void {
  const { assets, cast } = entry
  const pose = (assets.retranslated?.value ?? assets.sequence)?.createPose()
  if (!pose) return
  entry.pose = pose
  entry.poseHost = { locate: (name) => locate(runtime, entry, name), camera: () => cameraOf(runtime) }
  if (cast.marks) pose.setMarks?.(cast.marks)
  if (runtime.findActor) {
    const ours = ownBindingsOf(entry)
    for (const { binding } of pose.bindings) if (!ours.has(binding)) findActor(runtime, entry, binding)
  }
  recast(runtime, entry)
}

function findActor(runtime: Runtime, entry: PlaybackEntry, binding: string): void {
  const name = binding.normalize()
  const role = entry.cast.roles.get(name)
  if (binding === PLAYER || role?.alias === null) return
  if (entityPlaying(runtime, entry, binding) !== undefined) return
  guard(runtime, 'observer', `findActor("${binding}")`, () => {
    const alias = role?.alias ?? name
    const actor = runtime.findActor?.(alias)
    if (actor == null) return
    checkActor(runtime, actor)
    assignRole(runtime, entry, name, actor, alias)
  })
}

export function unstage(runtime: Runtime, entry: PlaybackEntry): void {
  entry.pose = null
  if (!entry.end) detach(runtime, runtime.tables.Staged, entry.request.entity)
  for (const actor of entry.actors.splice(0).reverse()) despawn(runtime, runtime.tables.Actor, actor)
  setLayers(runtime, entry, [])
}

export function recastIfStale(runtime: Runtime): void {
  // Apart, since a function with a closure makes garbage even when it returns early.
  if (runtime.castStale) recastAll(runtime)
}

function recastAll(runtime: Runtime): void {
  runtime.castStale = false
  for (const entry of runtime.tables.Staged.rows.map((row) => entryAt(runtime, row))) recast(runtime, entry)
}

/** The values live on the entity, so a recycled id never has them. */
export function recast(runtime: Runtime, entry: PlaybackEntry): void {
  for (const [name, { entity, alias }] of entry.cast.roles) {
    const [namesake] = (entity === null && alias !== null && alias !== name && runtime.named.get(alias)) || []
    if (namesake !== undefined) assignRole(runtime, entry, name, actorOf(runtime, namesake), alias)
  }
  const cast: [number, BindingPose][] = []
  const uncast: string[] = []
  const actors = entry.actors.length > 0 ? new Map(entry.actors.map((actor) => [actor.binding, actor])) : undefined
  for (const pose of entry.pose?.bindings ?? []) {
    const { binding } = pose
    const before = cast.length
    const actor = actors?.get(binding)
    if (actor && runtime.tables.Actor.get(actor.entity) === actor) cast.push([actor.entity, pose])
    for (const entity of entitiesPlaying(runtime, entry, binding)) cast.push([entity, pose])
    const found = binding === PLAYER ? runtime.tables.Pawn.rows.length > 0 : cast.length > before
    if (!found && !entry.cast.missing.has(binding)) uncast.push(binding)
  }
  if (uncast.length > 0) reportMissing(runtime, entry, uncast)
  setLayers(runtime, entry, cast)
}

/** Having no loadout is no fault, and a proxy, prop or video that failed has been reported by its file. */
function ownBindingsOf({ assets }: PlaybackEntry): Set<string | undefined> {
  return new Set([PLAYER_PROXY, ...[...assets.rigs, ...assets.videos].map(({ binding }) => binding)])
}

function reportMissing(runtime: Runtime, entry: PlaybackEntry, uncast: readonly string[]): void {
  const ours = ownBindingsOf(entry)
  let disguised: string[] | undefined
  for (const name of uncast) {
    if (ours.has(name)) continue
    entry.cast.missing.add(name)
    disguised ??= [...runtime.named.keys()].filter(isDisguised)
    const twin = disguised.find((other) => passesFor(name, other))
    const hint = twin ? `. One is bound as "${revealed(twin)}"` : ''
    const cause = `no entity is bound as "${revealed(name)}", so its tracks do nothing${hint}`
    reportProblem(runtime, `${entry.request.path}: ${cause}`)
  }
}
