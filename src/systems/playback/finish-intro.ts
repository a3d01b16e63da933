import { attach, despawn } from '../entities.js'
import { newHold } from '../holds.js'
import type { Runtime } from '../runtime.js'
import { beginPlayback } from './begin-playback.js'
import { tearDown } from './teardown.js'

/** Tears down a playback that has ended, under cover, and begins the next cutscene in line. */
export function finishIntro(runtime: Runtime): void {
  const { playback, tables } = runtime
  if (!playback) return
  if (playback.phase === 'fadingOut' && tables.Fade.component[playback.entity]?.level === 1) {
    playback.outcome = 'completed'
  }
  if (!playback.outcome) return

  tearDown(runtime, playback, playback.outcome)
  if (!runtime.screen.loading) {
    const hold = newHold(runtime, 'runtime', playback.tag)
    attach(runtime, tables.Fade, {
      ...hold,
      level: 1,
      target: 0,
      seconds: runtime.settings.fadeInSeconds,
      moving: true,
    })
  }
  const next = tables.QueuedCutscene.rows.at(0)
  if (!next) return
  despawn(runtime, tables.QueuedCutscene, next)
  beginPlayback(runtime, next)
}
