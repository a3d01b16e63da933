import { Fade } from '../../components/holds.js'
import { PlaybackState } from '../../components/playback.js'
import { Foreground } from '../../components/playback-view.js'
import type { Core } from '../core.js'
import { hasStarted } from '../scene/state.js'
import { clampFade } from '../timers.js'

export function advanceFades(core: Core): void {
  const { ecs, session } = core
  for (const fade of ecs.query(Fade)) {
    if (standsStill(core, fade)) continue
    if (fade.seconds === 0) fade.level = fade.target
    else if (fade.moving)
      fade.level = clampFade(fade.level + (fade.target ? session.delta : -session.delta) / fade.seconds)
    fade.moving = true
    if (fade.level === 0 && fade.target === 0) ecs.despawn(fade.entity)
  }
}

function standsStill({ ecs, session }: Core, fade: Fade): boolean {
  if (fade.owner !== 'runtime') return Boolean(ecs.get(fade.entity, PlaybackState)?.pauses.size)
  // The black of a teardown lasts for its whole tick, and on until a scene that began under it plays.
  const [next] = ecs.query(Foreground)
  return (
    !fade.moving ||
    session.round > 0 ||
    (fade.level === 1 && next !== undefined && !hasStarted(ecs.of(next.entity, PlaybackState)))
  )
}
