import type { Clip, RigDefinition } from './definition.js'
import { applyClip, ClipInfluence } from './mix.js'

/** At or under this level the mouth is left to the pose beneath. */
const QUIET = 0.06
/** Seconds. A pause between words that is shorter than this does not stop the `talk` clip. */
const PAUSE = 0.15
const FADE = 0.08

/** Lays a rig's `talk` and `mouth` clips over its pose while it speaks. Time is the rig's own clock. */
export class SpeechLayer {
  /** False while there is surely nothing to write. */
  active = false
  readonly #rig: RigDefinition
  readonly #influence = new ClipInfluence()
  #level = 0
  #startedAt = 0
  #loudAt = -Infinity

  constructor(rig: RigDefinition) {
    this.#rig = rig
  }

  setLevel(level: number | null, now: number): void {
    // A level holds until the next one, however long the tick.
    if (this.#level > QUIET) this.#loudAt = now
    this.#level = Math.min(1, level || 0)
    if (this.#level <= QUIET) return
    if (now - this.#loudAt > PAUSE) this.#startedAt = now
    this.active = true
  }

  write(pose: Float64Array, now: number, moodTalk: Clip | null | undefined): void {
    const rig = this.#rig
    const influence = this.#influence
    const silence = this.#level > QUIET ? 0 : now - this.#loudAt
    this.active = silence < PAUSE
    if (!this.active) return
    const talk = moodTalk === undefined ? rig.talk : moodTalk
    if (talk) {
      const spoken = now - this.#startedAt
      influence.time = spoken % talk.duration
      influence.weight = rig.standIn ? 1 : Math.min(1, spoken / FADE, (PAUSE - silence) / FADE)
      applyClip(pose, rig, talk, influence)
    }
    if (!rig.mouth || this.#level <= QUIET || moodTalk !== undefined) return
    // Just short of the end, where a clip that loops would be back at its start.
    influence.time = Math.min(this.#level, 0.999) * rig.mouth.duration
    influence.weight = 1
    applyClip(pose, rig, rig.mouth, influence)
  }
}
