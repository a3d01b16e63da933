import type { PreviewSlot } from '../../components/preview.js'
import type { Runtime } from '../runtime.js'
import { dropRig } from './slots.js'

export function animateRigs(runtime: Runtime): void {
  if (!runtime.preview.active) return
  animate(runtime, runtime.scene.cockpit)
  animate(runtime, runtime.scene.pilot)
}

function animate(runtime: Runtime, slot: PreviewSlot): void {
  try {
    slot.rig?.advance(runtime.delta)
  } catch (error) {
    dropRig(runtime, slot, error)
  }
}
