import type { PreviewSlot } from '../../components/preview.js'
import type { Core } from '../core.js'
import { emit } from '../report.js'
import { advanceTimer, reached } from '../timers.js'
import { previewOf, previewSceneOf } from './state.js'

/** Lifts the placeholder once both rigs are settled, this very scene is captured, and it has been seen long enough. */
export function settlePreview(core: Core): void {
  const preview = previewOf(core)
  const scene = previewSceneOf(core)
  if (preview.ready || !preview.active) return
  preview.placeholderSeen = advanceTimer(preview.placeholderSeen, core.session.delta)
  preview.ready =
    preview.captured &&
    isSettled(scene.cockpit) &&
    isSettled(scene.pilot) &&
    reached(preview.placeholderSeen, core.settings.minPlaceholderSeconds)
  if (preview.ready) emit(core, { type: 'previewReadyChanged', ready: true })
}

function isSettled({ load, rig }: PreviewSlot): boolean {
  return load === null || rig !== null
}
