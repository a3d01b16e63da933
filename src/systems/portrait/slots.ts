import type { PreviewSlot } from '../../components/preview.js'
import type { Core } from '../core.js'
import { releaseLoad } from '../loads.js'
import { emit, reportThrow } from '../report.js'
import { NOT_STARTED } from '../timers.js'
import { previewOf, previewSceneOf } from './state.js'

/** Any earlier capture, or acknowledgement on its way, no longer shows this scene. */
export function outdateCapture(core: Core): void {
  const preview = previewOf(core)
  preview.revision++
  preview.captured = false
}

/** The one path by which the placeholder goes up: first build, swap, failed rig and lost capture alike. */
export function raiseNotReady(core: Core): void {
  const preview = previewOf(core)
  if (preview.ready) emit(core, { type: 'previewReadyChanged', ready: false })
  preview.ready = false
  preview.placeholderSeen = NOT_STARTED
  outdateCapture(core)
}

export function markStale(core: Core, slot: PreviewSlot): void {
  raiseNotReady(core)
  slot.stale = true
}

export function emptySlot(core: Core, slot: PreviewSlot): void {
  const { load } = slot
  slot.key = null
  slot.load = null
  slot.rig = null
  releaseLoad(core, slot.path, load)
}

/** A rig that throws counts as one that failed: the scene settles without it. */
export function dropRig(core: Core, slot: PreviewSlot, error: unknown): void {
  reportThrow(core, 'rig', slot.path, error)
  raiseNotReady(core)
  emptySlot(core, slot)
}

export function clearPreview(core: Core): void {
  const scene = previewSceneOf(core)
  for (const slot of [scene.cockpit, scene.pilot]) {
    markStale(core, slot)
    emptySlot(core, slot)
  }
  scene.built = false
  previewOf(core).wantsCapture = false
}
