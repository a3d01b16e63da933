import type { RigDefinition, State } from './definition.js'
import { ClipInfluence, crossFade, poseState } from './mix.js'

/** The state that a rig is in, and those it is still fading out of. Time is the rig's own clock. */
export class StateLayer {
  current: State
  readonly #rig: RigDefinition
  /** By state: when it was entered, and its weight when the last change happened. */
  readonly #enteredAt: Float64Array
  readonly #weightsAtChange: Float64Array
  readonly #scratch: Float64Array
  readonly #clock = new ClipInfluence()
  #changedAt = 0
  #fade = 0

  constructor(rig: RigDefinition) {
    this.#rig = rig
    this.current = rig.initial
    this.#enteredAt = new Float64Array(rig.states.length)
    this.#weightsAtChange = new Float64Array(rig.states.length)
    this.#scratch = new Float64Array(rig.rest.length)
  }

  /** Cross-fades from whatever shows now, a fade in progress included. */
  enter(state: State, now: number, fade: number): void {
    const { states } = this.#rig
    const progress = this.#progress(now)
    for (let index = 0; index < states.length; index++) this.#weightsAtChange[index] = this.#weight(index, progress)
    const index = states.indexOf(state)
    // A loop that is still partly seen carries on, so that turning back mid-fade does not jump.
    if (state.enter || this.#weightsAtChange[index] === 0) this.#enteredAt[index] = now
    this.current = state
    this.#changedAt = now
    this.#fade = fade
  }

  /** Starts in the state as if it had been entered long ago. */
  startIn(state: State): void {
    this.current = state
    this.#enteredAt[this.#rig.states.indexOf(state)] = -(state.enter?.duration ?? 0)
  }

  write(pose: Float64Array, { now }: { readonly now: number }): void {
    const rig = this.#rig
    const clock = this.#clock
    if (now - this.#changedAt >= this.#fade) {
      clock.time = now - this.#enteredAt[rig.states.indexOf(this.current)]
      poseState(pose, rig, this.current, clock)
      return
    }
    const progress = this.#progress(now)
    let total = 0
    for (let index = 0; index < rig.states.length; index++) {
      const weight = this.#weight(index, progress)
      if (weight === 0) continue
      clock.time = now - this.#enteredAt[index]
      poseState(total === 0 ? pose : this.#scratch, rig, rig.states[index], clock)
      if (total > 0) crossFade(pose, rig, this.#scratch, weight / (total + weight))
      total += weight
    }
  }

  #progress(now: number): number {
    if (now - this.#changedAt >= this.#fade) return 1
    const linear = (now - this.#changedAt) / this.#fade
    return linear * linear * (3 - 2 * linear)
  }

  #weight(index: number, progress: number): number {
    return this.#weightsAtChange[index] * (1 - progress) + (this.#rig.states[index] === this.current ? progress : 0)
  }
}
