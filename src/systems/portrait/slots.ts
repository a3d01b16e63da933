import type { PreviewSlot } from '../../components/preview.js'
import { releaseLoad } from '../loads.js'
import { emit, reportThrow } from '../report.js'
import { NOT_STARTED } from '../timers.js'
import type { PortraitRuntime } from './state.js'

/** Any earlier capture, or acknowledgement on its way, no longer shows this scene. */
export function outdateCapture({ preview }: PortraitRuntime): void {
  preview.revision++
  preview.captured = false
}

/** The one path by which the placeholder goes up: first build, swap, failed rig and lost capture alike. */
export function raiseNotReady(runtime: PortraitRuntime): void {
  const { preview } = runtime
  if (preview.ready) emit(runtime, { type: 'previewReadyChanged', ready: false })
  preview.ready = false
  preview.placeholderSeen = NOT_STARTED
  outdateCapture(runtime)
}

export function markStale(runtime: PortraitRuntime, slot: PreviewSlot): void {
  raiseNotReady(runtime)
  slot.stale = true
}

export function emptySlot(runtime: PortraitRuntime, slot: PreviewSlot): void {
  const { load } = slot
  slot.key = null
  slot.load = null
  slot.rig = null
  releaseLoad(runtime, slot.path, load)
}

/** A rig that throws counts as one that failed: the scene settles without it. */
export function dropRig(runtime: PortraitRuntime, slot: PreviewSlot, error: unknown): void {
  reportThrow(runtime, 'rig', slot.path, error)
  raiseNotReady(runtime)
  emptySlot(runtime, slot)
}

export function clearPreview(runtime: PortraitRuntime): void {
  const { scene } = runtime
  for (const slot of [scene.cockpit, scene.pilot]) {
    markStale(runtime, slot)
    emptySlot(runtime, slot)
  }
  scene.built = false
  runtime.preview.wantsCapture = false
}
