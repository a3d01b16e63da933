import { defineComponent, type Row } from './define.js'

/** On every entity that the instance made, so that a game's queries can leave them out. */
export interface Owned extends Row {
  /** It goes when this entity does. */
  owner: number | null
  /** The entities that it owns, oldest first. */
  readonly parts: number[]
  /** True when it comes back, with its data, after a game has emptied the world. */
  readonly lasting: boolean
}

export const Owned = defineComponent<Owned>('Owned', { opaque: true })
