import type { FlatBinding } from './flat.js'

/** Up to this many properties, a list is as quick to copy as to grow, and quicker to search than a map. */
const FEW = 16
const EMPTY: never[] = []

/** The channel of each property that files drive on an entity, a camera or the screen. */
export class Driven implements FlatBinding {
  readonly binding: string
  properties: string[] = EMPTY
  channels: number[] = EMPTY
  inParent: boolean | undefined
  clips: FlatBinding['clips']
  /** Private at run time too, since a built pack stores the rest. */
  #byProperty: Map<string, number> | undefined

  constructor(binding: string) {
    this.binding = binding
  }

  channelOf(property: string): number | undefined {
    if (this.#byProperty) return this.#byProperty.get(property)
    const index = this.properties.indexOf(property)
    return index < 0 ? undefined : this.channels[index]
  }

  add(property: string, channel: number): void {
    this.properties = appended(this.properties, property)
    this.channels = appended(this.channels, channel)
    if (this.properties.length <= FEW) return
    this.#byProperty ??= new Map(this.properties.map((name, index) => [name, this.channels[index]]))
    this.#byProperty.set(property, channel)
  }
}

/** A short list is copied, since `push` would reserve room for 16 more on every binding. */
function appended<Item>(list: Item[], item: Item): Item[] {
  const { length } = list
  const longer = length < FEW ? new Array<Item>(length + 1) : list
  if (longer !== list) for (let index = 0; index < length; index++) longer[index] = list[index]
  longer[length] = item
  return longer
}
