import { type Component, defineComponent, type Row } from '../../components/define.js'
import type { Core } from '../core.js'

interface SideTableOptions<Data> {
  /** Gives back what the row took, however it goes. It must not change the world if the row is on a host's entity. */
  release?(core: Core, row: Data): void
  keysOf?(row: Data): readonly unknown[]
}

/** For loads, rigs and callbacks. A row goes with its entity, but cannot be queried, and no save or tool sees it. */
export function defineSideTable<Data extends Row>(name: string, options: SideTableOptions<Data> = {}): Component<Data> {
  return { ...defineComponent<Data>(name, { opaque: true }), aside: true, ...options }
}
