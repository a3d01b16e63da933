import { checkEntity, checkFlag, entryOf } from '../checks.js'
import { attach, detachAll } from '../entities.js'
import { supersedeProxy } from '../playback/needs.js'
import { markStale } from '../portrait/slots.js'
import { pawnOf, type Runtime } from '../runtime.js'

export function possess(runtime: Runtime, entity: number): void {
  checkEntity(runtime, entity)
  if (pawnOf(runtime) === entity) return
  unpossess(runtime)
  attach(runtime, runtime.tables.Pawn, { entity })
}

export function unpossess(runtime: Runtime): void {
  detachAll(runtime, runtime.tables.Pawn)
}

export function markVisualsApplied(runtime: Runtime, entity: number): void {
  checkEntity(runtime, entity)
  const { VisualsApplied } = runtime.tables
  if (!VisualsApplied.component[entity]) attach(runtime, VisualsApplied, { entity })
}

export function setAlive({ player }: Runtime, alive: boolean): void {
  checkFlag('alive', alive)
  player.alive = alive
}

export function setLoadout(runtime: Runtime, loadout: string | null): void {
  if (loadout !== null) entryOf('loadout', loadout, runtime.content.loadouts)
  if (runtime.player.loadout === loadout) return
  runtime.player.loadout = loadout
  supersedeProxy(runtime)
  markStale(runtime, runtime.scene.cockpit)
}

export function setPilot(runtime: Runtime, pilot: string | null): void {
  if (pilot !== null) entryOf('pilot', pilot, runtime.content.pilots)
  if (runtime.player.pilot === pilot) return
  runtime.player.pilot = pilot
  markStale(runtime, runtime.scene.pilot)
}

export function setLanguage(runtime: Runtime, language: string | null): void {
  if (language !== null) entryOf('language', language, runtime.content.languages)
  runtime.player.language = language
}
