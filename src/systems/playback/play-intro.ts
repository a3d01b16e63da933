import { attach } from '../entities.js'
import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { holdOf, livePlayback } from './begin-playback.js'
import { fireCrossedCues } from './cues.js'

/** Starts a parked playback once the loading screen is down, moves its time, and holds its last frame. */
export function playIntro(runtime: Runtime): void {
  const playback = livePlayback(runtime)
  if (!playback?.sequence) return
  if (playback.phase === 'parked' && !runtime.screen.loading) playback.phase = 'playing'
  if (playback.pauses.size > 0) return
  if (playback.phase === 'fadingOut') playback.overrun += runtime.delta * playback.rate
  if (playback.phase !== 'playing') return

  const { duration, cues } = playback.sequence
  if (playback.rolling) playback.time += runtime.delta * playback.rate
  playback.rolling = true
  if (reached(playback.time, duration)) {
    playback.time = duration
    playback.phase = 'fadingOut'
    const seconds = runtime.settings.fadeOutSeconds
    attach(runtime, runtime.tables.Fade, { ...holdOf(runtime, playback), level: 0, target: 1, seconds, moving: false })
  }
  fireCrossedCues(runtime, playback, cues)
}
