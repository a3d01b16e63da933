import type { Cradl } from '../cradl.js'

/**
 * Whether the picture may replace the placeholder. An entrance starts on the tick after the preview turns ready, and a
 * frame shown in between would flash the pilot already seated.
 */
export function showsPortrait({ preview, previewScene: { cockpit, pilot } }: Cradl): boolean {
  if (!preview.ready || (pilot.rig && pilot.awaitsEntrance)) return false
  return !(cockpit.rig?.reacts && cockpit.awaitsEntrance)
}
