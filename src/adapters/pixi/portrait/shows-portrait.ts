import type { PortraitInstall } from './install.js'

/**
 * Whether the picture may replace the placeholder. The preview can turn ready under the loading screen, where the
 * entrance waits, and a frame captured there would flash the pilot already seated when the screen comes down.
 */
export function showsPortrait({ preview, previewScene: { cockpit, pilot } }: PortraitInstall): boolean {
  if (!preview.ready || (pilot.rig && pilot.awaitsEntrance)) return false
  return !(cockpit.rig?.reacts && cockpit.awaitsEntrance)
}
