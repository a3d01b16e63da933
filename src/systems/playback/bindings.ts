import type { Binding } from '../../components/playback.js'
import { PLAYER, PLAYER_PROXY } from '../../sequence/names.js'
import { checkName, refuse } from '../checks.js'
import { attachToAny } from '../entities.js'
import { pawnOf, type Runtime } from '../runtime.js'
import { checkActor, claimEntity, detachFromHost, entityOf } from '../world/host-actors.js'
import type { PlaybackEntry } from './entry.js'

// Names are matched in one Unicode form, since the same accent can be typed in two.

const NOBODY: ReadonlySet<number> = new Set()

export function checkBinding(runtime: Runtime, actor: unknown, name: string): void {
  checkActor(runtime, actor)
  checkName('binding', name)
  if (name === PLAYER || name === PLAYER_PROXY) refuse('binding', name, 'is filled by CRADL: choose another name')
}

export function bind(runtime: Runtime, actor: unknown, name: string): void {
  checkBinding(runtime, actor, name)
  unbind(runtime, actor)
  const entity = claimEntity(runtime, actor)
  const { named } = runtime
  named.set(name.normalize(), (named.get(name.normalize()) ?? new Set<number>()).add(entity))
  runtime.castStale = true
  attachToAny(runtime, runtime.tables.Binding, { entity, name })
}

export function unbind(runtime: Runtime, actor: unknown): void {
  const binding = runtime.tables.Binding.get(entityOf(runtime, actor) as number)
  if (!binding) return
  unlistBinding(runtime, binding)
  detachFromHost(runtime, runtime.tables.Binding, binding.entity)
}

export function unlistBinding(runtime: Runtime, { entity, name }: Binding): void {
  const entities = runtime.named.get(name.normalize())
  if (!entities?.delete(entity)) return
  if (entities.size === 0) runtime.named.delete(name.normalize())
  runtime.castStale = true
}

/** The host's entities that play a binding in this playback: the one that it was given, else all of that name. */
export function entitiesPlaying({ named }: Runtime, { cast }: PlaybackEntry, binding: string): Iterable<number> {
  const name = binding.normalize()
  const role = cast.roles.get(name)
  if (role && role.entity !== null) return [role.entity]
  const lookFor = role ? role.alias : name
  return (lookFor !== null && named.get(lookFor)) || NOBODY
}

export function entityPlaying(runtime: Runtime, entry: PlaybackEntry, binding: string): number | undefined {
  if (binding === PLAYER) return pawnOf(runtime) ?? undefined
  const [first] = entitiesPlaying(runtime, entry, binding)
  return first
}
