import type { PortraitRuntime } from './state.js'

/** One signal stops both the capture and the rigs. A feed block plays no part: an eject needs both. */
export function gatePreview({ preview, scene, screen }: PortraitRuntime): void {
  preview.active = scene.widgetVisible && screen.hud
  preview.wantsCapture = preview.active && scene.built
}
