import type { BindingPose, Place, Sequence, SequencePose } from 'cradl'

/** All that a playback reads of a sequence once, as it starts. */
function outlineOf({ duration, props, sounds, videos, waits, marks }: Sequence, pose: SequencePose): string {
  const driven = pose.bindings.map(({ binding, properties }) => [binding, properties])
  return JSON.stringify([duration, props, sounds, videos, waits, marks, driven])
}

/**
 * A sequence whose keys can be replaced under a playback that runs. An edit then costs no restart: nothing is spawned
 * again, and a game that draws by its own clock never shows a frame without the scene.
 */
export class LiveSequence {
  /** For one playback. */
  readonly sequence: Sequence
  /** Places that stand in for those of the marks of the same names. */
  movedMarks: ReadonlyMap<string, Place> = new Map()
  #source: Sequence
  #pose: SequencePose
  #marks: Readonly<Record<string, Place>> = {}
  readonly #outline: string

  constructor(source: Sequence) {
    this.#source = source
    this.#pose = source.createPose()
    this.#outline = outlineOf(source, this.#pose)
    this.sequence = Object.create(source, { createPose: { value: () => this.#followingPose() } })
  }

  /** False if the playback has to start again to show it. */
  replace(source: Sequence): boolean {
    if (source === this.#source) return true
    const pose = source.createPose()
    if (outlineOf(source, pose) !== this.#outline) return false
    this.#source = source
    this.#pose = pose
    this.setMarks(this.#marks)
    return true
  }

  setMarks(places: Readonly<Record<string, Place>> = this.#marks): void {
    this.#marks = places
    this.#pose.setMarks?.({ ...places, ...Object.fromEntries(this.movedMarks) })
  }

  #followingPose(): SequencePose {
    const current = (): SequencePose => this.#pose
    const bindings = this.#pose.bindings.map(
      ({ binding, properties }, index): BindingPose => ({
        binding,
        properties,
        get clip() {
          return current().bindings[index].clip
        },
        get clipTime() {
          return current().bindings[index].clipTime
        },
        get: (property) => current().bindings[index].get(property),
        slotOf: () => undefined,
      }),
    )
    const own: Partial<SequencePose> = { bindings, setMarks: (places) => this.setMarks(places) }
    return new Proxy(own as SequencePose, {
      get(_, key: keyof SequencePose) {
        const value = own[key] ?? current()[key]
        return typeof value === 'function' ? value.bind(current()) : value
      },
    })
  }
}
