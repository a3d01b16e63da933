import type { AmbienceSource, Mixer } from '../../components/ambience.js'
import { despawn } from '../entities.js'
import { poseOf } from '../pawn/pose-of.js'
import { pawnOf, type Runtime } from '../runtime.js'
import { clampFade } from '../timers.js'

/** Fades each source towards what its count allows, and works out how loud it is heard. */
export function driveAmbience(runtime: Runtime): void {
  const { mixer, tables } = runtime
  const listener = runtime.screen.camera ?? poseOf(runtime, pawnOf(runtime))
  if (listener) {
    mixer.listener.x = listener.x
    mixer.listener.y = listener.y
  }
  const sources = tables.AmbienceSource.rows
  for (let index = sources.length - 1; index >= 0; index--) {
    const source = sources[index]
    fade(runtime, source)
    hear(mixer, source)
    if (source.leaving && !source.sounding) despawn(runtime, tables.AmbienceSource, source)
  }
}

function fade({ settings, delta }: Runtime, source: AmbienceSource): void {
  const suppressed = source.suppressions.count > 0
  const wanted = !suppressed && !source.leaving
  // The rate is the last tick's, so a fade has not moved yet on the tick that starts or turns it.
  source.fade = clampFade(source.fade + source.fadeRate * delta)
  if (suppressed || (wanted && source.fade === 1)) source.crossfading = false
  const seconds = source.crossfading ? settings.musicCrossfadeSeconds : settings.ambienceFadeSeconds
  if (seconds === 0) source.fade = wanted ? 1 : 0
  source.fadeRate = seconds === 0 ? 0 : (wanted ? 1 : -1) / seconds
  source.sounding = wanted || source.fade > 0
}

function hear({ gain, listener }: Mixer, source: AmbienceSource): void {
  const { at } = source
  source.heard = (source.channel === 'music' ? gain.music : gain.sfx) * source.gain * source.fade
  source.pan = 0
  if (!at) return
  const x = (at.x - listener.x) / at.radius
  const y = (at.y - listener.y) / at.radius
  source.heard *= Math.max(0, 1 - Math.sqrt(x * x + y * y))
  source.pan = Math.max(-1, Math.min(1, x))
}
