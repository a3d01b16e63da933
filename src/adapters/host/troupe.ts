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
  readonly #extra: readonly string[]
  #active: Performer[] = []
  readonly #reported = new WeakMap<BindingPose, Set<string>>()
  #round = 1
  #time = 0
  #seconds = 0

  constructor(cradl: CradlCore<Actor>, { customProperties = [] }: TroupeOptions, extra: readonly string[] = []) {
    this.#extra = extra
    this.#cradl = cradl
    this.#custom = customProperties
  }

  performerOf(puppet: Puppet): Performer {
    return this.#performers.get(puppet) ?? ensure(this.#performers, puppet, newPerformer)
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
    this.enlist(performer)
    performer.round = this.#round
    if (performer.take(values, this.#extra)) this.#checkProperties(performer, values)
    const missing = performer.acting.follow(values, this.#seconds, this.#time)
    if (missing && this.#isNew(values, `clip ${values.clip}`)) this.#report(values, `idles, because ${missing}`)
  }

  end(): void {
    const isOn = ({ round }: Performer): boolean => round === this.#round
    if (this.#active.every(isOn)) return
    this.#active = this.#active.filter((performer) => {
      if (isOn(performer)) return true
      performer.take(undefined)
      performer.acting.stop(this.#seconds)
      if (!performer.acting.busy) performer.round = 0
      return performer.round > 0
    })
  }

  /** One may begin to turn without being driven. */
  enlist(performer: Performer): void {
    if (performer.round > 0) return
    performer.round = 1
    this.#active.push(performer)
  }

  dismiss(puppet: Puppet): void {
    this.performerOf(puppet).acting.stop(Infinity)
  }

  /** Every clip goes first, so that a track wins over one, on a part of the same model too. */
  show(edits: Edits): void {
    for (const performer of this.#active) performer.showClip(edits)
    for (const performer of this.#active) performer.showValues(edits)
  }

  #checkProperties(performer: Performer, values: BindingPose): void {
    if (this.#custom === 'any') return
    for (const name of values.properties) {
      const cause = !this.#custom.includes(name) && performer.whyNot(name, values.get(name))
      if (cause && this.#isNew(values, name))
        this.#report(values, `is not changed, because ${cause}. If the game reads it, list it in customProperties`)
    }
  }

  #isNew(values: BindingPose, fault: string): boolean {
    const reported = ensure(this.#reported, values, () => new Set())
    return !reported.has(fault) && Boolean(reported.add(fault))
  }

  #report(values: BindingPose, what: string): void {
    const playback = playbackGiving(this.#cradl, values)
    this.#cradl.reportProblem(`${playback?.path}: "${values.binding}" ${what}`, { playback: playback?.serial })
  }
}

const newPerformer = (puppet: Puppet): Performer => new Performer(puppet)

/** The scene whose values these are. Of several on one actor, the one that wins. */
export function playbackGiving<Actor>(
  { overrides, playbacks }: CradlCore<Actor>,
  values: BindingPose,
): Playback<Actor> | undefined {
  const scene = overrides.find((override) => override.values === values)?.layers[0].scene
  return (
    playbacks.find(({ entity }) => entity === scene) ??
    playbacks.findLast(({ sequence }) => sequence?.bindings.includes(values.binding))
  )
}
