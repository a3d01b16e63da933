import type { Core } from '../core.js'
import { previewOf, previewSceneOf } from './state.js'

/** One signal stops both the capture and the rigs. A feed block plays no part: an eject needs both. */
export function gatePreview(core: Core): void {
  const preview = previewOf(core)
  const scene = previewSceneOf(core)
  const { screen } = core
  preview.active = scene.widgetVisible && screen.hud
  preview.wantsCapture = preview.active && scene.built
}
