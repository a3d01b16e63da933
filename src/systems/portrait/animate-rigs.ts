import type { PreviewSlot } from '../../components/preview.js'
import { dropRig } from './slots.js'
import type { PortraitRuntime } from './state.js'

export function animateRigs(runtime: PortraitRuntime): void {
  if (!runtime.preview.active) return
  animate(runtime, runtime.scene.cockpit)
  animate(runtime, runtime.scene.pilot)
}

function animate(runtime: PortraitRuntime, slot: PreviewSlot): void {
  try {
    runtime.slotRigs[slot.role].rig?.advance(runtime.delta)
  } catch (error) {
    dropRig(runtime, slot, error)
  }
}
