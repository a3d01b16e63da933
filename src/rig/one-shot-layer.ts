import type { Clip, OneShot, RigDefinition } from './definition.js'
import { applyClip } from './mix.js'

/** Enough for a one-shot and the tails of those it interrupted. */
const VOICES = 4

class Voice {
  shot: OneShot | null = null
  clip: Clip | null = null
  time = 0
  priority = 0
  replaces = false
  interrupted = false
  /** True once a mood's line has ended, so that the next line does not take it up. */
  letGo = false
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
    const duration = lengthOf(clip, shot.hold)
    voice.shot = shot
    voice.clip = clip
    voice.priority = shot.priority
    voice.replaces = shot.replaces
    voice.interrupted = false
    voice.letGo = false
    voice.startsAt = now
    voice.endsAt = now + duration
    voice.fadeIn = Math.min(shot.fadeIn, duration / 2)
    voice.fadeOut = Math.min(shot.fadeOut, duration / 2)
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

  /** What the one-shot that plays puts in place of the rig's `talk` clip. Undefined if it leaves that alone. */
  talk(now: number): Clip | null | undefined {
    const { shot, startsAt, endsAt, interrupted } = this.#voices[VOICES - 1]
    if (!shot || interrupted || now >= endsAt) return undefined
    // A mood that cannot talk gives way to speech once it has been seen.
    return shot.talk === null && now - startsAt >= (shot.hold ?? Infinity) ? undefined : shot.talk
  }

  /** Keeps a mood from ending until it is let go, and then fades it out, though not before its own time is up. */
  holdMood(now: number, held: boolean): void {
    const voice = this.#voices[VOICES - 1]
    const hold = voice.shot?.hold
    if (hold === undefined || !voice.clip || voice.interrupted || now >= voice.endsAt) return
    if (voice.letGo || held === (voice.endsAt === Infinity)) return
    voice.letGo = !held
    voice.endsAt = held ? Infinity : Math.max(now + voice.fadeOut, voice.startsAt + lengthOf(voice.clip, hold))
  }

  write(pose: Float64Array, { now }: { readonly now: number }): void {
    for (let index = 0; index < VOICES; index++) {
      const voice = this.#voices[index]
      const { clip } = voice
      if (!clip || now >= voice.endsAt) continue
      voice.weight = weightAt(voice, now)
      voice.time = now - voice.startsAt
      if (clip.loop && voice.shot?.hold !== undefined) voice.time %= clip.duration
      applyClip(pose, this.#rig, clip, voice)
    }
  }

  #takeTurn(shot: OneShot): Clip {
    if (shot.clips.length === 1) return shot.clips[0]
    const turn = this.#turns.get(shot) ?? 0
    this.#turns.set(shot, (turn + 1) % shot.clips.length)
    return shot.clips[turn]
  }
}

/** A mood's loop may be left anywhere, and any other clip plays to its end. */
function lengthOf({ duration, loop }: Clip, hold: number | undefined): number {
  return hold !== undefined && loop ? hold : Math.max(duration, hold ?? 0)
}

function weightAt(voice: Voice, now: number): number {
  const rising = voice.fadeIn > 0 ? (now - voice.startsAt) / voice.fadeIn : 1
  const falling = voice.fadeOut > 0 ? (voice.endsAt - now) / voice.fadeOut : 1
  return Math.min(1, rising, falling)
}
