import type { Runtime } from '../runtime.js'

/** One signal stops both the capture and the rigs. A feed block plays no part: an eject needs both. */
export function gatePreview({ preview, scene, screen }: Runtime): void {
  preview.active = scene.widgetVisible && screen.hud
  preview.wantsCapture = preview.active && scene.built
}
