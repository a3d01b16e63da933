import type { Fade } from '../../components/holds.js'
import { despawn } from '../entities.js'
import { hasStarted } from '../playback/entry.js'
import type { Runtime } from '../runtime.js'
import { clampFade } from '../timers.js'

export function advanceFades(runtime: Runtime): void {
  const { Fade } = runtime.tables
  for (let index = Fade.rows.length - 1; index >= 0; index--) {
    const fade = Fade.rows[index]
    if (!fade || standsStill(runtime, fade)) continue
    if (fade.seconds === 0) fade.level = fade.target
    else if (fade.moving)
      fade.level = clampFade(fade.level + (fade.target ? runtime.delta : -runtime.delta) / fade.seconds)
    fade.moving = true
    if (fade.level === 0 && fade.target === 0) despawn(runtime, Fade, fade)
  }
}

function standsStill({ foreground, round }: Runtime, fade: Fade): boolean {
  if (fade.owner !== 'runtime') return fade.entity === foreground?.request.entity && foreground.playhead.pauses.size > 0
  // The black of a teardown lasts for its whole tick, and on until a playback that began under it plays.
  return round > 0 || (fade.level === 1 && foreground !== null && !hasStarted(foreground))
}
