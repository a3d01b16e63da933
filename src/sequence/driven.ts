import type { FlatBinding } from './flat.js'

/** Up to this many properties, a search is quicker than a map. */
const FEW = 16

/** The channel of each property that files drive on an entity, a camera or the screen. */
export class Driven implements FlatBinding {
  readonly binding: string
  readonly properties: string[] = []
  readonly channels: number[] = []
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
    this.properties.push(property)
    this.channels.push(channel)
    if (this.properties.length <= FEW) return
    this.#byProperty ??= new Map(this.properties.map((name, index) => [name, this.channels[index]]))
    this.#byProperty.set(property, channel)
  }
}
