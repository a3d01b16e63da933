import type { Clip, OneShot, RigDefinition } from './definition.js'
import { applyClip } from './mix.js'

/** Enough for a one-shot and the tails of those it interrupted. */
const VOICES = 4

class Voice {
  clip: Clip | null = null
  priority = 0
  replaces = false
  interrupted = false
  startsAt = 0
  endsAt = 0
  fadeIn = 0
  fadeOut = 0
  strength = 1
  weight = 0
}

/** The one-shots that play over a rig's state, oldest first. Time is the rig's own clock. */
export class OneShotLayer {
  readonly #rig: RigDefinition
  readonly #voices = Array.from({ length: VOICES }, () => new Voice())
  readonly #turns = new Map<OneShot, number>()

  constructor(rig: RigDefinition) {
    this.#rig = rig
  }

  play(shot: OneShot, now: number, strength: number): void {
    const voices = this.#voices
    for (const voice of voices) {
      if (now < voice.endsAt && !voice.interrupted && voice.priority > shot.priority) return
    }
    this.stop(now)
    const voice = voices[0]
    for (let index = 1; index < VOICES; index++) voices[index - 1] = voices[index]
    voices[VOICES - 1] = voice

    const clip = this.#takeTurn(shot)
    voice.clip = clip
    voice.priority = shot.priority
    voice.replaces = shot.replaces
    voice.interrupted = false
    voice.startsAt = now
    voice.endsAt = now + clip.duration
    voice.fadeIn = Math.min(shot.fadeIn, clip.duration / 2)
    voice.fadeOut = Math.min(shot.fadeOut, clip.duration / 2)
    voice.strength = strength
  }

  /** Fades out whatever plays. */
  stop(now: number): void {
    for (const voice of this.#voices) {
      voice.interrupted = true
      // Fading from its present weight means that a burst of hits on one tick adds up to one flinch.
      if (now < voice.endsAt) voice.endsAt = now + voice.fadeOut * weightAt(voice, now)
    }
  }

  write(pose: Float64Array, now: number): void {
    for (const voice of this.#voices) {
      if (!voice.clip || now >= voice.endsAt) continue
      voice.weight = weightAt(voice, now)
      applyClip(pose, this.#rig, voice.clip, now - voice.startsAt, voice)
    }
  }

  #takeTurn(shot: OneShot): Clip {
    if (shot.clips.length === 1) return shot.clips[0]
    const turn = this.#turns.get(shot) ?? 0
    this.#turns.set(shot, (turn + 1) % shot.clips.length)
    return shot.clips[turn]
  }
}

function weightAt(voice: Voice, now: number): number {
  const rising = voice.fadeIn > 0 ? (now - voice.startsAt) / voice.fadeIn : 1
  const falling = voice.fadeOut > 0 ? (voice.endsAt - now) / voice.fadeOut : 1
  return Math.min(1, rising, falling)
}
