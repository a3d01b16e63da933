import { getEntityComponents } from 'bitecs'
import { Watched } from '../../components/cast.js'
import type { Component } from '../../components/define.js'
import { Owned } from '../../components/owned.js'
import { refuse } from '../checks.js'
import type { Core } from '../core.js'
import { isAlive } from './is-alive.js'
import { actorBehind, keyOf, StandIn, standInFor } from './stand-in.js'

// In a shared world an actor is its entity. Otherwise an entity stands in for it, for as long as we know anything of it.

export function entityOf({ ecs, game }: Core, actor: unknown): number | undefined {
  if (game.sharesWorld) return actor as number
  const [standIn] = ecs.find(StandIn, keyOf(actor))
  return standIn?.entity
}

export function actorOf({ ecs, game }: Core, entity: number): unknown {
  if (game.sharesWorld) return entity
  const standIn = ecs.get(entity, StandIn)
  return standIn && actorBehind(standIn)
}

export function checkActor({ ecs, game }: Core, actor: unknown): void {
  if (!game.sharesWorld && actor == null) refuse('actor', actor, 'must be an object or an id')
  if (game.sharesWorld && !isAlive(ecs.world, actor as number)) refuse('entity', actor, 'does not exist in this world')
}

/** The actor's entity, which is made if it has none. */
export function claimEntity(core: Core, actor: unknown): number {
  return entityOf(core, actor) ?? addStandIn(core, actor).entity
}

function addStandIn(core: Core, actor: unknown): StandIn {
  const standIn = core.ecs.add(StandIn, standInFor(core.ecs.freshId(), actor))
  if (standIn.key !== actor) core.game.collected.register(actor as object, standIn, standIn)
  return standIn
}

export function removeFromActor({ ecs }: Core, entity: number, component: Component): void {
  ecs.remove(entity, component)
  if (ecs.has(entity, StandIn) && getEntityComponents(ecs.world, entity).length === 0) ecs.despawn(entity)
}

/** Takes all our components off a host's entity, as its removal would. */
export function forget(core: Core, actor: unknown): void {
  const entity = entityOf(core, actor)
  if (entity !== undefined && !core.ecs.has(entity, Owned)) forgetEntity(core, entity)
}

export function forgetEntity(core: Core, entity: number): void {
  for (const { component } of core.ecs.stores) if (component !== StandIn) removeFromActor(core, entity, component)
}

/** Calls back when the actor is removed or forgotten, before its id can be reused. Returns what undoes that. */
export function watch(core: Core, actor: unknown, onGone: () => void): () => void {
  checkActor(core, actor)
  const { ecs } = core
  const entity = claimEntity(core, actor)
  const watched = ecs.get(entity, Watched) ?? ecs.add(Watched, { entity, callbacks: new Set() })
  const callback = (): void => onGone()
  watched.callbacks.add(callback)
  return () => {
    watched.callbacks.delete(callback)
    if (watched.callbacks.size === 0 && ecs.holds(Watched, watched)) removeFromActor(core, entity, Watched)
  }
}
