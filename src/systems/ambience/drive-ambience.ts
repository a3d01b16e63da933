import type { AmbienceSource, Mixer } from '../../components/ambience.js'
import { despawn } from '../entities.js'
import { poseOf } from '../pawn/pose-of.js'
import { pawnOf } from '../runtime.js'
import { EPSILON } from '../timers.js'
import type { AmbienceRuntime } from './sources.js'

/** Fades each source towards what its count allows, and works out how loud it is heard. */
export function driveAmbience(runtime: AmbienceRuntime): void {
  const { mixer, tables } = runtime
  const listener = runtime.screen.camera ?? poseOf(runtime, pawnOf(runtime))
  if (listener) {
    mixer.listener.x = listener.x
    mixer.listener.y = listener.y
  }
  const sources = tables.AmbienceSource.rows
  for (let index = sources.length - 1; index >= 0; index--) {
    const source = sources[index]
    if (!source) continue
    if (!isFullyIn(source)) fade(runtime, source)
    mixSource(mixer, source)
    if (source.leaving && !source.sounding) despawn(runtime, tables.AmbienceSource, source)
  }
}

/** Most sources are, on most ticks. */
function isFullyIn({ fade, fadeRate, leaving, crossfading, suppressions }: AmbienceSource): boolean {
  return fade === 1 && fadeRate === 0 && !leaving && !crossfading && suppressions.count === 0
}

function fade({ settings, delta }: AmbienceRuntime, source: AmbienceSource): void {
  const { whenSuppressed, fadeRate, fadeTarget } = source
  const suppressed = source.suppressions.count > 0
  const target = source.leaving ? 0 : !suppressed ? 1 : typeof whenSuppressed === 'object' ? whenSuppressed.duck : 0
  // The rate is the last tick's, so a fade has not moved yet on the tick that starts or turns it.
  if (fadeRate !== 0) {
    const moved = source.fade + fadeRate * delta
    source.fade = (fadeTarget - moved) * Math.sign(fadeRate) < EPSILON ? fadeTarget : moved
  }
  if (suppressed || (source.fade === 1 && target === 1)) source.crossfading = false
  const seconds = source.crossfading ? settings.musicCrossfadeSeconds : settings.ambienceFadeSeconds
  if (seconds === 0) source.fade = target
  source.fadeTarget = target
  source.fadeRate = source.fade === target ? 0 : (target > source.fade ? 1 : -1) / seconds
  const sounded = source.sounding || source.paused
  source.sounding = target > 0 || source.fade > 0
  source.paused = sounded && !source.sounding && whenSuppressed === 'pause'
}

function mixSource({ gain, listener }: Mixer, source: AmbienceSource): void {
  const { at } = source
  source.heard = (source.channel === 'music' ? gain.music : gain.sfx) * source.gain * source.fade
  source.pan = 0
  if (!at) return
  const x = (at.x - listener.x) / at.radius
  const y = (at.y - listener.y) / at.radius
  source.heard *= Math.max(0, 1 - Math.sqrt(x * x + y * y))
  source.pan = Math.max(-1, Math.min(1, x))
}
