import { ensure } from '../../common/maps.js'
import type { Playback } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import type { BindingPose } from '../../sequence/types.js'
import type { Edits } from './edits.js'
import { Performer } from './performer.js'
import type { Puppet } from './puppet.js'

export interface TroupeOptions {
  /** Properties that the game reads for itself, with `overrideOf`. Any other that matches nothing is reported. */
  readonly customProperties?: readonly string[] | 'any'
}

/** Those who are driven now, or are still on their way back to what the game has. */
export class Troupe<Actor> {
  readonly #cradl: CradlCore<Actor>
  readonly #custom: readonly string[] | 'any'
  readonly #performers = new WeakMap<Puppet, Performer>()
  /** With the round in which each was last driven. */
  readonly #active = new Map<Performer, number>()
  /** The properties that have been checked, and the clips that have been reported. */
  readonly #checked = new WeakMap<BindingPose, Set<string>>()
  readonly #inParent = new WeakMap<BindingPose, boolean>()
  #round = 0
  #time = 0
  #seconds = 0

  constructor(cradl: CradlCore<Actor>, { customProperties = [] }: TroupeOptions) {
    this.#cradl = cradl
    this.#custom = customProperties
  }

  performerOf(puppet: Puppet): Performer {
    return (
      this.#performers.get(puppet) ?? ensure(this.#performers, puppet, () => new Performer(puppet, this.#isInParent))
    )
  }

  /** Starts a round, in which `drive` is called for everyone who is driven. */
  begin(): void {
    const { time, delta } = this.#cradl
    this.#round++
    // A tick of no length is a tool's, which has jumped to a time.
    this.#seconds = delta === 0 ? Infinity : Math.max(0, Math.min(time - this.#time, delta))
    this.#time = time
  }

  drive(puppet: Puppet, values: BindingPose): void {
    const performer = this.performerOf(puppet)
    this.#active.set(performer, this.#round)
    performer.values = values
    const checked = this.#checked.get(values) ?? ensure(this.#checked, values, () => new Set())
    const missing = performer.acting.follow(values, this.#seconds, this.#time)
    if (missing && isNew(checked, `clip ${values.clip}`)) this.#report(values, `idles, because ${missing}`)
    if (this.#custom === 'any') return
    for (const name of values.properties) {
      const cause = isNew(checked, name) && !this.#custom.includes(name) && performer.whyNot(name, values.get(name))
      if (cause)
        this.#report(values, `is not changed, because ${cause}. If the game reads it, list it in customProperties`)
    }
  }

  end(): void {
    for (const [performer, round] of this.#active) {
      if (round === this.#round) continue
      performer.values = undefined
      performer.acting.stop(this.#seconds)
      if (!performer.acting.busy) this.#active.delete(performer)
    }
  }

  /** For one who has begun to turn without being driven. */
  enlist(performer: Performer): void {
    if (!this.#active.has(performer)) this.#active.set(performer, 0)
  }

  dismiss(puppet: Puppet): void {
    this.#active.delete(this.performerOf(puppet))
  }

  /** Every clip goes first, so that a track wins over one, on a part of the same model too. */
  show(edits: Edits): void {
    for (const performer of this.#active.keys()) performer.showClip(edits)
    for (const performer of this.#active.keys()) performer.showValues(edits)
  }

  readonly #isInParent = (values: BindingPose): boolean =>
    ensure(this.#inParent, values, () => this.#cradl.playbacks.some((one) => placesInParent(one, values.binding)))

  #report({ binding }: BindingPose, what: string): void {
    const playback = this.#cradl.playbacks.findLast(({ sequence }) => sequence?.bindings.includes(binding))
    this.#cradl.reportProblem(`${(playback ?? this.#cradl.playback)?.path}: "${binding}" ${what}`)
  }
}

export function placesInParent(playback: Pick<Playback, 'sequence'> | null | undefined, binding: string): boolean {
  return playback?.sequence?.inParent?.includes(binding) ?? false
}

function isNew(seen: Set<string>, name: string): boolean {
  return !seen.has(name) && Boolean(seen.add(name))
}
