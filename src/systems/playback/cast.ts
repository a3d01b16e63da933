import type { IntroPlayback } from '../../components/playback.js'
import type { Point, SequencePose } from '../../sequence/types.js'
import { attach, despawnWhere, detach, detachAll, spawn } from '../entities.js'
import { poseOf } from '../pawn/pose-of.js'
import { reportProblem } from '../report.js'
import { pawnOf, type Runtime } from '../runtime.js'
import { PLAYER, PROXY } from './names.js'

const ORIGIN: Point = { x: 0, y: 0 }

export function spawnActors(runtime: Runtime, playback: IntroPlayback): void {
  const { tables } = runtime
  for (const { binding, loadout, load } of playback.rigs) {
    if (!load?.value) continue
    const entity = spawn(runtime)
    attach(runtime, tables.Actor, { entity, binding, loadout, rig: load.value })
    attach(runtime, tables.Binding, { entity, name: binding })
  }
  tables.Binding.changed = true
}

export function dismissCast(runtime: Runtime, playback: IntroPlayback): void {
  playback.pose = null
  despawnWhere(runtime, runtime.tables.Actor)
  detachAll(runtime, runtime.tables.Override)
  runtime.cast.clear()
}

/** Gives each bound entity the values of its name. They live on the entity, so a recycled id never has them. */
export function fillBindings(runtime: Runtime, playback: IntroPlayback, pose: SequencePose): void {
  const { tables, cast } = runtime
  tables.Binding.changed = false
  tables.Pawn.changed = false
  const poses = new Map(pose.bindings.map((values) => [values.binding, values]))
  for (const { entity, values } of [...tables.Override.rows]) {
    if (tables.Binding.component[entity]?.name !== values.binding) detach(runtime, tables.Override, entity)
  }
  cast.clear()
  for (const { entity, name } of tables.Binding.rows) {
    const values = poses.get(name)
    if (!values) continue
    if (!cast.has(name)) cast.set(name, entity)
    if (!tables.Override.component[entity]) attach(runtime, tables.Override, { entity, values })
  }
  for (const name of poses.keys()) if (isMissing(runtime, playback, name)) reportMissing(runtime, playback, name)
}

/** Having no loadout is no fault, and a proxy or prop that failed has been reported by its file. */
function isMissing(runtime: Runtime, playback: IntroPlayback, name: string): boolean {
  if (name === PLAYER) return pawnOf(runtime) === null
  return !runtime.cast.has(name) && name !== PROXY && !playback.rigs.some((rig) => rig.binding === name)
}

function reportMissing(runtime: Runtime, playback: IntroPlayback, name: string): void {
  if (playback.missing.has(name)) return
  playback.missing.add(name)
  reportProblem(runtime, `${playback.path}: no entity is bound as "${name}", so its tracks do nothing`)
}

/** Where a binding stands before its overrides. The proxy stands where the pawn does, and a prop at the origin. */
export function locate(runtime: Runtime, name: string): Point | undefined {
  if (name === PLAYER) return poseOf(runtime, pawnOf(runtime))
  const entity = runtime.cast.get(name)
  if (entity === undefined) return undefined
  if (name === PROXY) return poseOf(runtime, pawnOf(runtime)) ?? ORIGIN
  return runtime.tables.Actor.component[entity] ? ORIGIN : (poseOf(runtime, entity) ?? ORIGIN)
}
