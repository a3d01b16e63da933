import type { BindingPose, ValueSlot } from '../../sequence/types.js'

/** Finds where a binding's numbers can be read without garbage. One that an exit blend eases has no slot, so it is copied. */
export class Slots {
  readonly #values: BindingPose
  readonly #copies: (ValueSlot & { readonly property: string })[] = []

  constructor(values: BindingPose) {
    this.#values = values
  }

  /** Undefined unless the property is a driven number. */
  of(property: string): ValueSlot | undefined {
    if (typeof this.#values.get(property) !== 'number') return undefined
    const slot = this.#values.slotOf(property)
    if (slot) return slot
    const copy = { values: new Float64Array(1), index: 0, property }
    this.#copies.push(copy)
    return copy
  }

  /** Call it before each frame's reads. */
  refresh(): void {
    const copies = this.#copies
    for (let index = 0; index < copies.length; index++)
      copies[index].values[0] = this.#values.get(copies[index].property) as number
  }
}
