import type { CradlCore } from '../../cradl.js'
import type { BindingPose } from '../../sequence/types.js'

/** Puts one binding's values on one of an engine's objects. It is made once, so a frame looks nothing up by name. */
export interface Driver {
  /** Notes the object's own values, and writes the sequence's. */
  apply(): void
  /** Writes back what `apply` noted. */
  restore(): void
}

interface Entry<Actor> {
  readonly actor: Actor
  readonly values: BindingPose
  readonly driver: Driver | null
  seenAt: number
}

/**
 * Keeps a driver for each of the host's actors that a sequence drives. Values are applied only while the engine renders,
 * so the game's own code never meets them, and a teardown has nothing to put back.
 */
export class Drivers<Actor> {
  /** Those whose values are on their objects now are the first `#count`. A list that shrank would be garbage. */
  readonly #applied: (Driver | null)[] = []
  readonly #cradl: CradlCore<Actor>
  readonly #create: (actor: Actor, values: BindingPose) => Driver | null
  readonly #entries = new Map<Actor, Entry<Actor>>()
  #frame = 0
  #count = 0

  constructor(cradl: CradlCore<Actor>, create: (actor: Actor, values: BindingPose) => Driver | null) {
    this.#cradl = cradl
    this.#create = create
  }

  apply(): void {
    this.restore()
    const { overrides } = this.#cradl
    this.#frame++
    for (let index = 0; index < overrides.length; index++) {
      const driver = this.#driverOf(overrides[index].actor, overrides[index].values)
      if (!driver) continue
      this.#applied[this.#count++] = driver
      driver.apply()
    }
    if (this.#entries.size === overrides.length) return
    for (const { actor, seenAt } of this.#entries.values()) if (seenAt !== this.#frame) this.#entries.delete(actor)
  }

  /** Last first, since two objects may share what was written, such as a material. */
  restore(): void {
    while (this.#count > 0) {
      this.#applied[--this.#count]?.restore()
      this.#applied[this.#count] = null
    }
  }

  #driverOf(actor: Actor, values: BindingPose): Driver | null {
    let entry = this.#entries.get(actor)
    if (!entry || entry.values !== values) {
      entry = { actor, values, driver: this.#create(actor, values), seenAt: 0 }
      this.#entries.set(actor, entry)
    }
    entry.seenAt = this.#frame
    return entry.driver
  }
}
