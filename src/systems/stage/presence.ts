import { Binding, Cast, Override } from '../../components/cast.js'
import { defineComponent, type Row } from '../../components/define.js'
import type { Core } from '../core.js'
import { isInGame } from '../player/ask-game.js'
import { actorOf, removeFromActor } from '../world/actors.js'

// A name finds an object only while something is sure to keep it alive, so no scene can tell when the collector ran.

/** Keeps alive a bound actor that the game is not known to hold, such as a mark. */
interface Pinned extends Row {
  readonly actor: unknown
}

export const Pinned = defineComponent<Pinned>('Pinned', { opaque: true })

export function pin(core: Core, entity: number, actor: unknown): void {
  if (typeof actor === 'object' && !isInGame(core, actor)) core.ecs.add(Pinned, { entity, actor })
}

/** Those that are bound under the name, but for objects that have left the game. */
export function boundAs(core: Core, name: string | null): Binding[] {
  return [...core.ecs.find(Binding, name)].filter((binding) => isPresent(core, binding))
}

export function allBound(core: Core): Binding[] {
  return core.ecs.query(Binding).filter((binding) => isPresent(core, binding))
}

function isPresent(core: Core, { entity }: Binding): boolean {
  const actor = actorOf(core, entity)
  if (actor === undefined) return false
  return typeof actor !== 'object' || core.ecs.has(entity, Pinned) || isInGame(core, actor)
}

/** An object that enters the game is the game's to keep alive, and may be the one that a scene is missing. */
export function noticeEntrances(core: Core): void {
  const { ecs, game, session } = core
  if (!game.isInGame) return
  for (const { entity, actor } of ecs.query(Pinned)) if (isInGame(core, actor)) removeFromActor(core, entity, Pinned)
  for (const { missing } of ecs.query(Cast)) {
    for (const name of missing)
      session.castStale ||= boundAs(core, name).some(({ entity }) => !ecs.has(entity, Override))
  }
}
