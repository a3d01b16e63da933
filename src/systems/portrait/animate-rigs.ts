import type { PreviewSlot } from '../../components/preview.js'
import { dropRig } from './slots.js'
import type { PortraitRuntime, SlotRig } from './state.js'

export function animateRigs(runtime: PortraitRuntime): void {
  const { preview, scene, slotRigs } = runtime
  if (!preview.active) return
  animate(runtime, scene.cockpit, slotRigs.cockpit)
  animate(runtime, scene.pilot, slotRigs.pilot)
}

function animate(runtime: PortraitRuntime, slot: PreviewSlot, { rig }: SlotRig): void {
  try {
    rig?.advance(runtime.delta)
  } catch (error) {
    dropRig(runtime, slot, error)
  }
}
