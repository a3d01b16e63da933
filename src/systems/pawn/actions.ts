import { checkFlag, idIn } from '../checks.js'
import { attachToAny } from '../entities.js'
import { changeLanguage, changeLoadout } from '../playback/reload-assets.js'
import { pawnOf, type Runtime } from '../runtime.js'
import { checkActor, claimEntity, detachFromHost, entityOf, forgetEntity } from '../world/host-actors.js'
import { losePawn } from '../world/watch-losses.js'

export function possess(runtime: Runtime, actor: unknown): void {
  checkActor(runtime, actor)
  if (pawnOf(runtime) === entityOf(runtime, actor)) return
  unpossess(runtime)
  attachToAny(runtime, runtime.tables.Pawn, { entity: claimEntity(runtime, actor) })
  runtime.castStale = true
}

export function unpossess(runtime: Runtime): void {
  const pawn = pawnOf(runtime)
  if (pawn === null) return
  detachFromHost(runtime, runtime.tables.Pawn, pawn)
  losePawn(runtime)
}

export function markVisualsApplied(runtime: Runtime, actor: unknown): void {
  checkActor(runtime, actor)
  const { VisualsApplied } = runtime.tables
  const entity = claimEntity(runtime, actor)
  if (!VisualsApplied.get(entity)) attachToAny(runtime, VisualsApplied, { entity })
}

export function forget(runtime: Runtime, actor: unknown): void {
  const entity = entityOf(runtime, actor)
  if (entity !== undefined) forgetEntity(runtime, entity)
}

export function setAlive({ player }: Runtime, alive: boolean): void {
  checkFlag('alive', alive)
  player.alive = alive
}

export function setLoadout(runtime: Runtime, name: string | null): void {
  const loadout = name === null ? null : idIn('loadout', name, runtime.content.loadouts)
  if (runtime.player.loadout === loadout) return
  runtime.player.loadout = loadout
  changeLoadout(runtime)
  for (const hooks of runtime.hooks) hooks.onLoadout?.()
}

export function setPilot(runtime: Runtime, name: string | null): void {
  const pilot = name === null ? null : idIn('pilot', name, runtime.content.pilots)
  if (runtime.player.pilot === pilot) return
  runtime.player.pilot = pilot
  for (const hooks of runtime.hooks) hooks.onPilot?.()
}

export function setLanguage(runtime: Runtime, name: string | null): void {
  const language = name === null ? null : idIn('language', name, runtime.content.languages)
  if (runtime.player.language === language) return
  runtime.player.language = language
  changeLanguage(runtime)
  for (const hooks of runtime.hooks) hooks.onLanguage?.()
}
