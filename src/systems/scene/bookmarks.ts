import { Bookmark, type EntityData } from '../../components/bookmark.js'
import { Binding, Cast, type CastRole } from '../../components/cast.js'
import type { Row } from '../../components/define.js'
import { Owned } from '../../components/owned.js'
import { PlaybackRequest } from '../../components/playback.js'
import type { Core } from '../core.js'
import { reportProblem } from '../report.js'
import { restoreEntity, shelve } from '../save/entity.js'
import type { Roles } from '../stage/bindings.js'
import { findRolesAgain } from '../stage/roles.js'
import { actorOf, entityOf } from '../world/actors.js'
import { defineSideTable } from '../world/side-table.js'
import type { Preset } from './presets.js'
import { runnerOn } from './runners.js'

/** Who played its bindings, for as long as this launch lasts. A bookmark must keep no object of the game's alive. */
interface LastCast extends Row {
  readonly actors: ReadonlyMap<string, unknown>
}

const LastCast = defineSideTable<LastCast>('LastCast')

/** Keeps the scene's place, as a save would. */
export function leaveBookmark(core: Core, scene: number, owed: boolean): void {
  const { ecs } = core
  const entity = addBookmark(core, shelve(core, scene), owed)
  const actors = new Map<string, unknown>()
  for (const [name, role] of ecs.of(scene, Cast).roles) {
    const actor = role.entity === null ? null : actorOf(core, role.entity)
    if (actor !== null) actors.set(name, typeof actor === 'object' ? new WeakRef(actor) : actor)
  }
  ecs.add(LastCast, { entity, actors })
}

export function addBookmark({ ecs }: Core, scene: EntityData, owed: boolean): number {
  return ecs.add(Bookmark, { entity: ecs.spawn(null, true), scene, owed }).entity
}

/** The place that the cutscene was left at with this key, or else with these actors. */
export function bookmarkFor(core: Core, { id, key }: Preset, roles: Roles): Bookmark | undefined {
  return core.ecs.query(Bookmark).find((bookmark) => {
    const request = bookmark.scene.PlaybackRequest
    if (core.ecs.of(bookmark.entity, Owned).owner !== null) return false
    if (request.kind !== 'cutscene' || request.id !== id || request.key !== key) return false
    return key !== null || (bookmark.owed && roles.length === 0) || hadActors(core, bookmark, roles)
  })
}

function hadActors(core: Core, { entity, scene }: Bookmark, roles: Roles): boolean {
  const saved = new Map(scene.Cast.roles as [string, CastRole][])
  const actors = core.ecs.get(entity, LastCast)?.actors
  const isSame = ([name, actor]: Roles[number]): boolean => {
    const [role, last] = [saved.get(name), actors?.get(name)]
    if (!role) return false
    const boundAs = core.ecs.get(entityOf(core, actor), Binding)?.name
    if (actor === (last instanceof WeakRef ? last.deref() : last) || actor === role.id || boundAs === role.alias)
      return true
    // After a restore nothing tells who it was, and the story must not be lost for that.
    return last === undefined && role.id === null && role.alias === null
  }
  const isAccountedFor = ([name, { alias }]: [string, CastRole]): boolean =>
    alias === name || roles.some(([given]) => given === name)
  return roles.every(isSame) && [...saved].every(isAccountedFor)
}

/** Puts a new scene where a saved one stood. */
export function resumeFrom(core: Core, scene: number, { PlaybackRequest: _, Hurried: __, ...data }: EntityData): void {
  const [runner] = runnerOn(core, scene) ?? []
  const isOtherKind = core.installed.runners.some((other) => other !== runner && data[other.component.name])
  if (isOtherKind)
    reportProblem(core, `"${core.ecs.of(scene, PlaybackRequest).id}" is now another kind of scene, so it starts again`)
  restoreEntity(core, scene, isOtherKind ? { PlaybackState: data.PlaybackState, Cast: data.Cast } : data)
  findRolesAgain(core, scene)
}

/** Brings a bookmark's runners back only to remove them, so that each gives up what it had kept elsewhere. */
export function discard(core: Core, data: EntityData): void {
  const runners = Object.entries(data).filter(([name]) => !['PlaybackRequest', 'PlaybackState', 'Cast'].includes(name))
  const entity = core.ecs.spawn()
  restoreEntity(core, entity, Object.fromEntries(runners))
  core.ecs.despawn(entity)
}
