import type { CradlCore } from 'cradl'
import type { StageView } from '../../../adapters/host/stage-view.js'
import { PLAYER } from '../../../sequence/names.js'
import { game } from './game.js'

/** The game's objects by name. One that the game has bound does not go by its own too, such as a glTF root's `Scene`. */
export function actorsIn<Actor>(
  cradl: CradlCore<Actor>,
  view: StageView,
): { readonly actor: unknown; readonly name: string }[] {
  const bound = new Set<unknown>(cradl.bound.map(({ actor }) => actor))
  return [...cradl.bound, ...(view.namedActors?.() ?? []).filter(({ actor }) => !bound.has(actor))]
}

/** The pawn, and then each named actor and mark. Where a name is shared, the first stands for it. */
export function castIn<Actor>(cradl: CradlCore<Actor>, view: StageView): Map<string, Actor> {
  const cast = new Map<string, Actor>(cradl.pawn === null ? [] : [[PLAYER, cradl.pawn]])
  for (const { actor, name } of actorsIn(cradl, view)) if (!cast.has(name)) cast.set(name, actor as Actor)
  return cast
}

/** Those of the running game. Empty under `cradl edit`. */
export function gameCast(): Map<string, unknown> {
  return game ? castIn(game.cradl, game.view) : new Map()
}

export function clipsInGame(name: string): readonly string[] {
  const actor = gameCast().get(name)
  return (actor !== undefined && game?.view.clipsOf?.(actor)) || []
}
