import type { Actor, IntroPlayback } from '../../components/playback.js'
import { despawn } from '../entities.js'
import { reportThrow } from '../report.js'
import type { Runtime } from '../runtime.js'
import { fillBindings } from './cast.js'
import { releaseNeed } from './needs.js'

/** Samples the sequence into the overrides, and poses the rigs that it spawned. */
export function poseIntro(runtime: Runtime): void {
  const { playback, tables } = runtime
  if (!playback?.pose) return
  if (tables.Binding.changed || tables.Pawn.changed) fillBindings(runtime, playback, playback.pose)
  playback.pose.sample(playback.time, runtime.locate)
  const actors = tables.Actor.rows
  for (let index = actors.length - 1; index >= 0; index--) {
    try {
      poseActor(runtime, playback, actors[index])
    } catch (error) {
      dropActor(runtime, playback, actors[index], error)
    }
  }
}

function poseActor(runtime: Runtime, playback: IntroPlayback, { entity, rig }: Actor): void {
  const values = runtime.tables.Override.component[entity]?.values
  if (!rig.scrub) rig.advance(playback.rolling && playback.pauses.size === 0 ? runtime.delta * playback.rate : 0)
  else if (values) rig.scrub(playback.time, values.clip, values.clipTime)
}

/** A rig that throws counts as one that failed: the playback goes on without it. */
function dropActor(runtime: Runtime, playback: IntroPlayback, actor: Actor, error: unknown): void {
  despawn(runtime, runtime.tables.Actor, actor)
  for (const need of playback.rigs) {
    if (need.binding !== actor.binding) continue
    reportThrow(runtime, 'rig', need.path, error)
    releaseNeed(runtime, need)
  }
}
