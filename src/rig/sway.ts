import type { Point } from '../sequence/types.js'

/** Seconds over which a body gets used to a speed. What it is not yet used to is felt as a push. */
const HABIT_SECONDS = 0.45
/** The share of a steady speed that still shows as a lean. */
const STEADY_LEAN = 0.4
/** A spring that overshoots a little and settles within a second. */
const STIFFNESS = 70
const DAMPING = 10
const LONGEST_STEP = 1 / 60
/** Anything faster than this many times full speed is a teleport, which is not felt. */
const TELEPORT = 8

class Axis {
  value = 0
  #rate = 0
  #habit = 0

  step(speed: number, seconds: number): void {
    this.#habit += ((speed - this.#habit) * seconds) / HABIT_SECONDS
    const target = speed - this.#habit * (1 - STEADY_LEAN)
    this.#rate += (STIFFNESS * (target - this.value) - DAMPING * this.#rate) * seconds
    this.value += this.#rate * seconds
  }
}

/** Turns the ship's positions into what is felt in the cockpit: -1 to 1 on each axis, in the direction of the push. */
export class Sway implements Point {
  x = 0
  y = 0
  readonly #fullSpeed: number
  readonly #across = new Axis()
  readonly #down = new Axis()
  readonly #last = { x: Number.NaN, y: Number.NaN }

  constructor(fullSpeed: number) {
    this.#fullSpeed = fullSpeed
  }

  /** `position` is where the ship is, `seconds` after the last call, or undefined with no ship. */
  update(position: Point | undefined, seconds: number): void {
    if (!(seconds > 0)) return
    const reach = seconds * this.#fullSpeed
    const { x = Number.NaN, y = Number.NaN } = position ?? {}
    const speedX = (x - this.#last.x) / reach
    const speedY = (y - this.#last.y) / reach
    this.#last.x = x
    this.#last.y = y
    // False for NaN too, which covers a ship that has just come or gone.
    const felt = Math.hypot(speedX, speedY) < TELEPORT
    for (let left = Math.min(seconds, 2); left > 0; left -= LONGEST_STEP) {
      this.#across.step(felt ? speedX : 0, Math.min(left, LONGEST_STEP))
      this.#down.step(felt ? speedY : 0, Math.min(left, LONGEST_STEP))
    }
    this.x = Math.tanh(this.#across.value * 1.5)
    this.y = Math.tanh(this.#down.value * 1.5)
  }
}
