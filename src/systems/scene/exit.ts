import { Fade } from '../../components/holds.js'
import { ExitBlend, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { Foreground } from '../../components/playback-view.js'
import type { Core } from '../core.js'
import { notify } from '../notify.js'
import { beginEasing } from '../stage/layers.js'
import { reached } from '../timers.js'
import { holdOf } from './create.js'
import { endScene, finishRunner, handOver } from './end.js'
import { isScene } from './runners.js'

/** Says that the runner on the entity has reached its end. Its scene then exits, or the runner that owns it goes on. */
export function endRunner(core: Core, entity: number): void {
  if (isScene(core, entity)) beginExit(core, entity)
  else if (finishRunner(core, entity, 'end')) {
    core.ecs.despawn(entity)
    // Its owner moves on within this tick, so that no frame is left with nothing to show.
    core.session.unsettled = true
  }
}

/** The last frame is held through the exit. Only the foreground has one. */
function beginExit(core: Core, scene: number): void {
  const { ecs } = core
  const state = ecs.of(scene, PlaybackState)
  const { exit } = ecs.of(scene, PlaybackRequest)
  if (exit === 'stay' || state.outcome) return
  state.finished = true
  const inForeground = ecs.has(scene, Foreground)
  if (inForeground && exit === 'fade') {
    state.phase = 'fadingOut'
    ecs.add(Fade, { ...holdOf(core, scene), level: 0, target: 1, seconds: core.settings.fadeOutSeconds, moving: false })
  } else if (inForeground && typeof exit === 'object' && exit.blend > 0) {
    state.phase = 'blendingOut'
    handOver(core, scene)
    notify(core, 'handBack', scene)
    ecs.add(ExitBlend, { entity: scene, elapsed: 0, seconds: exit.blend, share: 0, moving: false })
    beginEasing(core, scene)
  } else endInView(core, state)
}

/** Ends a scene whose exit has gone black, or has eased all the way. */
export function advanceExits(core: Core): void {
  const { ecs, session } = core
  for (const { entity } of ecs.query(Foreground)) {
    if (ecs.of(entity, PlaybackState).phase === 'fadingOut' && ecs.get(entity, Fade)?.level === 1)
      endScene(core, entity, 'completed')
  }
  for (const blend of ecs.query(ExitBlend)) {
    const state = ecs.of(blend.entity, PlaybackState)
    if (state.outcome || state.pauses.size > 0) continue
    if (blend.moving) blend.elapsed += session.delta
    blend.moving = true
    const share = Math.min(1, blend.elapsed / blend.seconds)
    // It sets off and arrives at rest, so neither end of it jumps.
    blend.share = share * share * (3 - 2 * share)
    if (reached(blend.elapsed, blend.seconds)) endInView(core, state)
  }
}

function endInView(core: Core, state: PlaybackState): void {
  state.endsInView = true
  endScene(core, state.entity, 'completed')
}
