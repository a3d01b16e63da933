import type { Actor } from '../../components/playback-view.js'
import { removeItem } from '../../components/table.js'
import type { PoseHost, SequencePose } from '../../sequence/types.js'
import { despawn } from '../entities.js'
import { reportThrow } from '../report.js'
import type { Runtime } from '../runtime.js'
import { recastIfStale } from './cast.js'
import { isSetAside, type PlaybackEntry } from './entry.js'
import { readLiveValues } from './layers.js'
import { takeMarks } from './places.js'
import { releaseNeed } from './scene-assets.js'

/** Samples each sequence into its overrides, and poses the rigs that it spawned. */
export function posePlaybacks(runtime: Runtime): void {
  const { entries, foreground, onScreen } = runtime
  const { rows } = runtime.tables.Staged
  if (rows.length + onScreen.length === 0) return
  recastIfStale(runtime)
  let shown = 0
  for (let index = 0; index < rows.length; index++) {
    const entry = entries[rows[index].entity] as PlaybackEntry
    if (entry !== foreground && pose(runtime, entry)) onScreen[shown++] = entry
  }
  // Last, since its camera may watch what the others move.
  if (foreground?.pose && pose(runtime, foreground)) onScreen[shown++] = foreground
  if (shown < onScreen.length) onScreen.length = shown
}

/** True if the pose has anything for the screen. */
function pose(runtime: Runtime, entry: PlaybackEntry): boolean {
  const { playhead, state } = entry
  const values = entry.pose as SequencePose
  const host = entry.poseHost as PoseHost
  if (state.phase === 'parked' && entry.cast.marks === null) takeMarks(runtime, entry)
  if (values.sampleAt) values.sampleAt(playhead, host)
  else values.sample(playhead.time, host.locate)
  if (state.phase === 'blendingOut') readLiveValues(runtime, entry)
  if (runtime.tables.Actor.rows.length > 0) poseActors(runtime, entry)
  const shows = values.camera !== null || values.subtitle !== null || values.fade > 0 || values.letterbox > 0
  return shows && !isSetAside(entry, runtime.tables.Playback.rows)
}

function poseActors(runtime: Runtime, entry: PlaybackEntry): void {
  const { actors } = entry
  for (let index = actors.length - 1; index >= 0; index--) {
    try {
      poseActor(runtime, entry, actors[index])
    } catch (error) {
      dropActor(runtime, entry, actors[index], error)
    }
  }
}

function poseActor({ delta }: Runtime, { playhead, assets }: PlaybackEntry, { rig, values }: Actor): void {
  const { time, idle, lap, rolling, pauses, rate } = playhead
  if (!values) return
  if (!rig.scrub) rig.advance(rolling && pauses.size === 0 ? delta * rate : 0)
  else rig.scrub(time + idle + lap * (assets.sequence?.duration ?? 0), values.clip, values.clipTime)
}

/** A rig that throws counts as one that failed: the playback goes on without it. */
function dropActor(runtime: Runtime, entry: PlaybackEntry, actor: Actor, error: unknown): void {
  removeItem(entry.actors, actor)
  despawn(runtime, runtime.tables.Actor, actor)
  runtime.castStale = true
  for (const need of entry.assets.rigs) {
    if (need.binding !== actor.binding) continue
    reportThrow(runtime, 'rig', need.path, error)
    releaseNeed(runtime, need)
  }
}
