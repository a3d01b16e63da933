import { Pawn, VisualsApplied } from '../../components/cast.js'
import type { Core } from '../core.js'
import { checkActor, claimEntity, entityOf, removeFromActor } from '../world/actors.js'

export function pawnOf({ ecs }: Core): number | null {
  return ecs.query(Pawn)[0]?.entity ?? null
}

export function possess(core: Core, actor: unknown): void {
  checkActor(core, actor)
  if (pawnOf(core) === entityOf(core, actor)) return
  unpossess(core)
  core.session.castStale = true
  core.ecs.add(Pawn, { entity: claimEntity(core, actor), actor })
}

export function unpossess(core: Core): void {
  for (const { entity } of core.ecs.query(Pawn)) removeFromActor(core, entity, Pawn)
}

export function markVisualsApplied(core: Core, actor: unknown): void {
  checkActor(core, actor)
  core.ecs.add(VisualsApplied, { entity: claimEntity(core, actor) })
}
