import { Binding, type Cast } from '../../components/cast.js'
import type { Row } from '../../components/define.js'
import { PLAYER, PLAYER_PROXY } from '../../sequence/names.js'
import { asName, refuse } from '../checks.js'
import type { Core } from '../core.js'
import { pawnOf } from '../player/pawn.js'
import { actorOf, checkActor, claimEntity, entityOf, removeFromActor } from '../world/actors.js'
import { boundAs, Pinned, pin } from './presence.js'

/** The host's actors by the bindings that they are to play. */
export type Roles = readonly (readonly [binding: string, actor: unknown])[]

const NO_ROLES: Roles = []

function asBinding(core: Core, actor: unknown, spelt: string): string {
  checkActor(core, actor)
  const name = asName('binding', spelt)
  if (name === PLAYER || name === PLAYER_PROXY) refuse('binding', name, 'is filled by CRADL: choose another name')
  return name
}

export function asRoles(core: Core, bindings: Readonly<Record<string, unknown>> | undefined): Roles {
  return bindings ? Object.entries(bindings).map(([name, actor]) => [asBinding(core, actor, name), actor]) : NO_ROLES
}

export function bind(core: Core, actor: unknown, spelt: string): void {
  const name = asBinding(core, actor, spelt)
  unbind(core, actor)
  core.session.castStale = true
  const { entity } = core.ecs.add(Binding, { entity: claimEntity(core, actor), name })
  pin(core, entity, actor)
}

export function unbind(core: Core, actor: unknown): void {
  const entity = entityOf(core, actor)
  if (entity !== undefined) for (const component of [Pinned, Binding]) removeFromActor(core, entity, component)
}

/** The host's entities that play a binding in this scene: the one that it was given, else all of that name. */
export function entitiesPlaying(core: Core, cast: Cast, binding: string): readonly Row[] {
  const role = cast.roles.get(binding)
  if (role && role.entity !== null) return [role as Row]
  return boundAs(core, role ? role.alias : binding)
}

export function entityPlaying(core: Core, cast: Cast, binding: string): number | undefined {
  if (binding === PLAYER) return pawnOf(core) ?? undefined
  return entitiesPlaying(core, cast, binding).at(0)?.entity
}

export function actorPlaying(core: Core, cast: Cast, binding: string): unknown {
  const entity = entityPlaying(core, cast, binding)
  return entity === undefined ? undefined : actorOf(core, entity)
}
