import type { Playback } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import type { KeptValue, Place } from '../../sequence/types.js'
import { Journal } from './edits.js'
import type { Puppet } from './puppet.js'
import { Troupe, type TroupeOptions } from './troupe.js'

/** What an engine tells the driver. */
export interface Engine<Actor> {
  /** The same puppet for as long as the same object draws the actor. None for what is not drawn, or is destroyed. */
  puppetsOf(actor: Actor): readonly Puppet[]
  /** The nearest actor that it is a part of. */
  parentOf?(actor: Actor): Actor | null | undefined
  /** Shows what else is the scene's for the length of a frame, such as its camera. */
  show?(edits: Journal): void
}

/**
 * Shows an install's values on an engine's objects. They are there only while it renders, so the game's own code never
 * meets them, and a teardown has nothing to put back.
 */
export class Driver<Actor> {
  readonly #cradl: CradlCore<Actor>
  readonly #engine: Engine<Actor>
  readonly #troupe: Troupe<Actor>
  readonly #journal = new Journal()
  /** Renders nest: a mirror draws the scene in the middle of a frame. */
  #depth = 0
  #updatedAt = Number.NaN

  constructor(cradl: CradlCore<Actor>, engine: Engine<Actor>, options: TroupeOptions) {
    this.#cradl = cradl
    this.#engine = engine
    this.#troupe = new Troupe(cradl, options)
  }

  /** Finds who is driven, and moves their fades and turns on. A render does this, unless it has been done for this tick. */
  update(): void {
    this.#updatedAt = this.#cradl.time
    this.#follow()
  }

  #follow(): void {
    const troupe = this.#troupe
    troupe.begin()
    for (const { actor, values } of this.#cradl.overrides) {
      for (const puppet of this.#engine.puppetsOf(actor)) troupe.drive(puppet, values)
    }
    troupe.end()
  }

  apply(): void {
    if (this.#depth++ > 0 || this.#cradl.disposed) return
    const { pawn, screen } = this.#cradl
    if (this.#updatedAt !== this.#cradl.time) this.#follow()
    this.#troupe.show(this.#journal)
    if (pawn !== null && !screen.pawnVisible) {
      for (const puppet of this.#engine.puppetsOf(pawn)) this.#troupe.performerOf(puppet).hide(this.#journal)
    }
    this.#engine.show?.(this.#journal)
  }

  restore(): void {
    if (--this.#depth <= 0) this.reset()
  }

  /** A render that throws never reaches its end, so each frame starts with this. */
  reset(): void {
    this.#depth = 0
    this.#journal.undo()
  }

  /** Runs `work` with the scene's values on the objects. */
  during<Result>(work: () => Result): Result {
    const depth = this.#depth
    try {
      this.apply()
      return work()
    } finally {
      this.#depth = depth + 1
      this.restore()
    }
  }

  /** A part of something that is driven, such as a walker's head, is where the scene has it. */
  poseOf(actor: Actor): Place | undefined {
    const [puppet] = this.#engine.puppetsOf(actor)
    if (!puppet) return undefined
    const shown = this.#cradl.overrideOf(actor)
    const read = (): Place => this.#troupe.performerOf(puppet).pose(shown)
    return !shown?.properties.length && this.#isCarried(actor) ? this.during(read) : read()
  }

  #isCarried(actor: Actor): boolean {
    const parent = this.#engine.parentOf?.(actor)
    if (parent === undefined || parent === null) return false
    const values = this.#cradl.overrideOf(parent)
    return Boolean(values?.properties.length || values?.clip) || this.#isCarried(parent)
  }

  clipsOf(actor: Actor): readonly string[] {
    return this.#engine.puppetsOf(actor)[0]?.clips?.names() ?? []
  }

  clipSeconds(actor: Actor, clip: string): number | undefined {
    const [puppet] = this.#engine.puppetsOf(actor)
    const facing = this.#cradl.overrideOf(actor)?.get('facing') as number | undefined
    return puppet && this.#troupe.performerOf(puppet).acting.secondsOf(clip, facing)
  }

  /** From now on, each value that a scene keeps becomes its object's own. */
  takeKeptValues(): void {
    this.#cradl.on('valueKept', (kept, playback) => this.#keep(kept, playback))
  }

  #keep(kept: KeptValue, playback: Playback<Actor> | null | undefined): void {
    const { binding } = kept
    const named = this.#cradl.bound.filter(({ name }) => name === binding).map(({ actor }) => actor)
    const cast = playback?.actorOf(binding) ?? (binding === 'Player' ? this.#cradl.pawn : null)
    const together = playback?.sequence?.kept.filter((other) => other.binding === binding) ?? []
    const inParent = playback?.sequence?.inParent?.includes(binding) ?? false
    for (const actor of cast === null || named.includes(cast) ? named : [cast]) {
      for (const puppet of this.#engine.puppetsOf(actor)) {
        const performer = this.#troupe.performerOf(puppet)
        performer.keep(kept, together, inParent)
        this.#troupe.enlist(performer)
      }
    }
  }
}
