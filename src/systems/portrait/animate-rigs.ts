import type { Core } from '../core.js'
import { dropRig } from './slots.js'
import { previewOf, previewSceneOf } from './state.js'

export function animateRigs(core: Core): void {
  if (!previewOf(core).active) return
  const { cockpit, pilot } = previewSceneOf(core)
  for (const slot of [cockpit, pilot]) {
    try {
      slot.rig?.advance(core.session.delta)
    } catch (error) {
      dropRig(core, slot, error)
    }
  }
}
