import type { PreviewSlot } from '../../components/preview.js'
import { releaseLoad } from '../loads.js'
import { reportThrow } from '../report.js'
import type { Runtime } from '../runtime.js'
import { NOT_STARTED } from '../timers.js'

/** Any earlier capture, or acknowledgement on its way, no longer shows this scene. */
export function outdateCapture({ preview }: Runtime): void {
  preview.revision++
  preview.captured = false
}

/** The one path by which the placeholder goes up: first build, swap, failed rig and lost capture alike. */
export function raiseNotReady(runtime: Runtime): void {
  const { preview } = runtime
  if (preview.ready) runtime.pending.push({ type: 'previewReadyChanged', ready: false })
  preview.ready = false
  preview.placeholderSeen = NOT_STARTED
  outdateCapture(runtime)
}

export function markStale(runtime: Runtime, slot: PreviewSlot): void {
  raiseNotReady(runtime)
  slot.stale = true
}

export function emptySlot(runtime: Runtime, slot: PreviewSlot): void {
  const { load } = slot
  slot.key = null
  slot.load = null
  slot.rig = null
  releaseLoad(runtime, slot.path, load)
}

/** A rig that throws counts as one that failed: the scene settles without it. */
export function dropRig(runtime: Runtime, slot: PreviewSlot, error: unknown): void {
  reportThrow(runtime, 'rig', slot.path, error)
  raiseNotReady(runtime)
  emptySlot(runtime, slot)
}

export function clearPreview(runtime: Runtime): void {
  const { scene } = runtime
  for (const slot of [scene.cockpit, scene.pilot]) {
    markStale(runtime, slot)
    emptySlot(runtime, slot)
  }
  scene.built = false
  runtime.preview.wantsCapture = false
}
