import type { PreviewSlot } from '../../components/preview.js'
import { emit } from '../report.js'
import { advanceTimer, reached } from '../timers.js'
import type { PortraitRuntime } from './state.js'

/** Lifts the placeholder once both rigs are settled, this very scene is captured, and it has been seen long enough. */
export function settlePreview(runtime: PortraitRuntime): void {
  const { preview, scene } = runtime
  if (preview.ready || !preview.active) return
  preview.placeholderSeen = advanceTimer(preview.placeholderSeen, runtime.delta)
  preview.ready =
    preview.captured &&
    isSettled(scene.cockpit) &&
    isSettled(scene.pilot) &&
    reached(preview.placeholderSeen, runtime.settings.minPlaceholderSeconds)
  if (preview.ready) emit(runtime, { type: 'previewReadyChanged', ready: true })
}

function isSettled({ load, rig }: PreviewSlot): boolean {
  return load === null || rig !== null
}
