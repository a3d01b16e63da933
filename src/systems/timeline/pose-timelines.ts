import { Cast } from '../../components/cast.js'
import { PlaybackState } from '../../components/playback.js'
import { Actor } from '../../components/playback-view.js'
import { OnScreen } from '../../components/screen.js'
import { Playhead } from '../../components/timeline.js'
import type { Core } from '../core.js'
import { reportThrow } from '../report.js'
import { releaseNeed } from '../scene/files.js'
import { foregroundScene } from '../scene/state.js'
import { Reel } from '../stage/reel.js'
import { NOT_STARTED } from '../timers.js'
import { takeMarks } from './staging.js'

/** Samples each sequence into its overrides, and poses the rigs that it spawned. */
export function poseTimelines(core: Core): void {
  const { ecs } = core
  const foreground = ecs.get(foregroundScene(core), Playhead)
  const [reels, onScreen] = [ecs.store(Reel).data, ecs.store(OnScreen).data]
  const pose = (playhead: Playhead): void => {
    const scene = playhead.entity
    const reel = reels[scene]
    if (!reel?.staged) return
    const { pose: picture, host } = reel.staged
    if (playhead.nextStop === NOT_STARTED && ecs.of(scene, Cast).marks === null) takeMarks(core, reel)
    picture.sampleAt(playhead, host)
    const shows = picture.camera !== null || picture.subtitle !== null || picture.fade > 0 || picture.letterbox > 0
    if (shows && !onScreen[scene]) ecs.add(OnScreen, { entity: scene, scene, picture })
  }
  for (const playhead of ecs.query(Playhead)) if (playhead !== foreground) pose(playhead)
  // Last, since its camera may watch what the others move.
  if (foreground) pose(foreground)
  for (const actor of ecs.query(Actor)) {
    try {
      poseActor(core, actor)
    } catch (error) {
      dropActor(core, actor, error)
    }
  }
}

function poseActor({ ecs }: Core, { rig, values, playback }: Actor): void {
  const { time, idle, lap, sequence, entity } = playback
  if (!values) return
  if (!rig.scrub) rig.advance(ecs.of(entity, PlaybackState).step)
  else rig.scrub(time + idle + lap * (sequence?.duration ?? 0), values.clip, values.clipTime)
}

/** A rig that throws counts as one that failed: the scene goes on without it. */
function dropActor(core: Core, { entity, binding, playback }: Actor, error: unknown): void {
  core.ecs.despawn(entity)
  for (const need of core.ecs.of(playback.entity, Reel).rigs) {
    if (need.binding !== binding) continue
    reportThrow(core, 'rig', need.path, error, playback.entity)
    releaseNeed(core, need)
  }
}
