import { isDisguised, passesFor, revealed } from '../../common/names.js'
import type { EntityData } from '../../components/bookmark.js'
import { Binding, Cast, type CastRole, Role } from '../../components/cast.js'
import { PlaybackRequest } from '../../components/playback.js'
import { PLAYER } from '../../sequence/names.js'
import type { Core } from '../core.js'
import { guard, reportProblem } from '../report.js'
import { actorOf, checkActor, claimEntity, removeFromActor } from '../world/actors.js'
import { entityPlaying } from './bindings.js'
import { allBound, boundAs } from './presence.js'

/** Gives a binding, in this scene alone, to one of the host's actors. */
export function assignRole(core: Core, scene: number, name: string, actor: unknown, alias: string | null = null): void {
  const { ecs, game } = core
  const { roles } = ecs.of(scene, Cast)
  const before = roles.get(name)?.entity
  const entity = claimEntity(core, actor)
  const isId = !game.sharesWorld && (typeof actor === 'string' || typeof actor === 'number')
  roles.set(name, { entity, alias, id: isId && alias === null ? actor : null })
  const role = ecs.get(entity, Role) ?? ecs.add(Role, { entity, actor, scenes: new Set() })
  role.scenes.add(scene)
  if (before != null && ![...roles.values()].some((other) => other.entity === before)) leaveRole(core, scene, before)
}

/** Those that its `play` gave it. One that was found by its own name is not among them. */
export function givenRoles({ ecs }: Core, scene: number): [binding: string, role: CastRole][] {
  return [...ecs.of(scene, Cast).roles].filter(([name, { alias }]) => alias !== name)
}

/** As a scene goes. Its handle then finds nobody by an entity's id, which may be recycled. */
export function leaveRoles(core: Core, cast: Cast): void {
  for (const role of cast.roles.values()) {
    const { entity } = role
    Object.assign(role, savedRole(core, role), { entity: null })
    if (entity !== null) leaveRole(core, cast.entity, entity)
  }
}

function leaveRole(core: Core, scene: number, entity: number): void {
  const scenes = core.ecs.get(entity, Role)?.scenes
  if (scenes?.delete(scene) && scenes.size === 0) removeFromActor(core, entity, Role)
}

/** The entity is gone, and whatever gets its id next must play none of its roles. */
export function vacateRoles({ ecs, session }: Core, { entity, scenes }: Role): void {
  for (const scene of scenes) {
    session.castStale = true
    for (const role of ecs.of(scene, Cast).roles.values()) {
      if (role.entity === entity) Object.assign(role, { entity: null, id: null })
    }
  }
}

export function saveRoles(core: Core, _scene: number, data: EntityData): void {
  if (!data.Cast) return
  const roles = data.Cast.roles as Cast['roles']
  data.Cast = { ...data.Cast, roles: Array.from(roles, ([name, role]) => [name, savedRole(core, role)]) }
}

/** Entity ids mean nothing in another world, so a saved role has the actor's own id or its name. */
function savedRole(core: Core, { entity, alias, id }: CastRole): Omit<CastRole, 'entity'> {
  const name = core.ecs.get(entity, Binding)?.name
  const isUnique = name !== undefined && boundAs(core, name).every((other) => other.entity === entity)
  return { alias: alias ?? (isUnique ? name : null), id }
}

/** After a restore: those that are ids are found at once, and the rest as they are bound. */
export function findRolesAgain(core: Core, scene: number): void {
  for (const [name, role] of core.ecs.of(scene, Cast).roles) {
    role.entity = null
    if (role.id !== null && !core.game.sharesWorld) assignRole(core, scene, name, role.id)
  }
}

/** Gives each role whose actor is gone to one that is bound under that actor's name. */
export function refillRoles(core: Core, cast: Cast): void {
  for (const [name, { entity, alias }] of cast.roles) {
    const [namesake] = entity === null && alias !== name ? boundAs(core, alias) : []
    if (namesake) assignRole(core, cast.entity, name, actorOf(core, namesake.entity), alias)
  }
}

/** Asks the host's `findActor` for a binding that nobody plays. */
export function findActor(core: Core, cast: Cast, name: string): void {
  const role = cast.roles.get(name)
  if (!core.game.findActor || name === PLAYER || role?.alias === null || entityPlaying(core, cast, name) !== undefined)
    return
  const find = (): void => {
    const alias = role?.alias ?? name
    const actor = core.game.findActor?.(alias)
    if (actor == null) return
    checkActor(core, actor)
    assignRole(core, cast.entity, name, actor, alias)
  }
  guard(core, 'observer', `findActor("${name}")`, find, cast.entity)
}

/** Once for each name in a scene. */
export function reportMissing(
  core: Core,
  cast: Cast,
  names: readonly string[],
  effect = 'its tracks do nothing',
): void {
  const { ecs } = core
  let disguised: string[] | undefined
  for (const name of names) {
    if (cast.missing.has(name)) continue
    cast.missing.add(name)
    disguised ??= allBound(core)
      .map((binding) => binding.name)
      .filter(isDisguised)
    const twin = disguised.find((other) => passesFor(name, other))
    const hint = twin ? `. One is bound as "${revealed(twin)}"` : ''
    const { path } = ecs.of(cast.entity, PlaybackRequest)
    reportProblem(core, `${path}: no entity is bound as "${revealed(name)}", so ${effect}${hint}`, cast.entity)
  }
}
