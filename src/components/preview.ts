import type { Load } from '../assets/loader-port.js'
import type { Reaction, Rig } from '../rig/port.js'
import { defineComponent, type Row } from './define.js'

export interface PreviewSlot {
  readonly role: 'cockpit' | 'pilot'
  /** @internal True from a change of key until the scene has been restaged. */
  stale: boolean
  /** The loadout or pilot id that is loading or spawned. */
  key: string | null
  /** @internal */
  path: string
  /** @internal This and `rig` are not enumerable, being no plain data. */
  load: Load<Rig> | null
  /** @internal */
  waited: number
  /** Null while absent, loading or failed. */
  rig: Rig | null
  /** @internal True once the spawned rig has been told the combat and block state. */
  seeded: boolean
  /** @internal True until the spawned rig has been told that it is activated. */
  awaitsEntrance: boolean
}

export interface PreviewScene extends Row {
  built: boolean
  widgetVisible: boolean
  readonly cockpit: PreviewSlot
  readonly pilot: PreviewSlot
  /** @internal Reactions reported since the last tick. */
  readonly reactions: Reaction[]
}

export interface PreviewReadiness extends Row {
  ready: boolean
  /** While false, nothing is captured or animated. */
  active: boolean
  /** True when the renderer should capture the scene and acknowledge `revision`. */
  wantsCapture: boolean
  /** Changes whenever a capture of the scene would be out of date. */
  revision: number
  /** True once this revision has been captured. */
  captured: boolean
  /** @internal */
  placeholderSeen: number
  /** Why the feed is blocked, sorted. A new array on each change. */
  blocked: readonly string[]
}

export const PreviewScene = defineComponent<PreviewScene>('PreviewScene')
export const PreviewReadiness = defineComponent<PreviewReadiness>('PreviewReadiness')
