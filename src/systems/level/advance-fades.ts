import { despawn } from '../entities.js'
import type { Runtime } from '../runtime.js'
import { clampFade } from '../timers.js'

export function advanceFades(runtime: Runtime): void {
  const { playback, tables } = runtime
  const fades = tables.Fade.rows
  for (let index = fades.length - 1; index >= 0; index--) {
    const fade = fades[index]
    if (fade.entity === playback?.entity && playback.pauses.size > 0) continue
    if (fade.seconds === 0) fade.level = fade.target
    else if (fade.moving)
      fade.level = clampFade(fade.level + (fade.target ? runtime.delta : -runtime.delta) / fade.seconds)
    fade.moving = true
    if (fade.level === 0 && fade.target === 0) despawn(runtime, tables.Fade, fade)
  }
}
