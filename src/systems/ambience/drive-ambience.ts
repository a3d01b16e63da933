import { AmbienceSource, type Mixer } from '../../components/ambience.js'
import type { Core } from '../core.js'
import { poseOf } from '../player/ask-game.js'
import { pawnOf } from '../player/pawn.js'
import { EPSILON } from '../timers.js'

/** Fades each source towards what its count allows, and works out how loud it is heard. */
export function driveAmbience(core: Core): void {
  const { mixer, ecs } = core
  const listener = core.screen.camera ?? poseOf(core, pawnOf(core))
  if (listener) {
    mixer.listener.x = listener.x
    mixer.listener.y = listener.y
  }
  for (const source of ecs.query(AmbienceSource)) {
    fade(core, source)
    mixSource(mixer, source)
    if (source.leaving && !source.sounding) ecs.despawn(source.entity)
  }
}

function fade({ settings, session }: Core, source: AmbienceSource): void {
  const { whenSuppressed, fadeRate, fadeTarget } = source
  const suppressed = source.suppressions.count > 0
  const target = source.leaving ? 0 : !suppressed ? 1 : typeof whenSuppressed === 'object' ? whenSuppressed.duck : 0
  // The rate is the last tick's, so a fade has not moved yet on the tick that starts or turns it.
  if (fadeRate !== 0) {
    const moved = source.fade + fadeRate * session.delta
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
