import type { PreviewReadiness, PreviewScene, PreviewSlot } from '../../components/preview.js'
import type { PortraitRows } from '../../components/stores.js'
import { withLinks } from '../../components/table.js'
import type { RuntimeWith } from '../feature.js'
import { UNMOUNTED } from '../singletons.js'
import { NOT_STARTED } from '../timers.js'

export type SlotRig = Pick<PreviewSlot, 'load' | 'rig'>

export interface PortraitState {
  readonly scene: PreviewScene
  readonly preview: PreviewReadiness
  /** The side table behind each slot's `load` and `rig`. */
  readonly slotRigs: Readonly<Record<PreviewSlot['role'], SlotRig>>
}

export type PortraitRuntime = RuntimeWith<PortraitRows, PortraitState>

export function createPortraitState(): PortraitState {
  const entity = UNMOUNTED
  const slotRigs: PortraitState['slotRigs'] = { cockpit: { load: null, rig: null }, pilot: { load: null, rig: null } }
  const emptySlot = (role: PreviewSlot['role']): PreviewSlot => {
    const data = { role, stale: true, key: null, path: '', waited: NOT_STARTED, seeded: false, awaitsEntrance: false }
    return withLinks(data, slotRigs[role], 'load', 'rig')
  }
  return {
    slotRigs,
    scene: {
      entity,
      built: false,
      widgetVisible: true,
      cockpit: emptySlot('cockpit'),
      pilot: emptySlot('pilot'),
      reactions: [],
    },
    preview: {
      entity,
      ready: false,
      active: false,
      wantsCapture: false,
      revision: 0,
      captured: false,
      placeholderSeen: NOT_STARTED,
      blocked: [],
    },
  }
}
