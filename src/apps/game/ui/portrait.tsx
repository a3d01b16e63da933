import type { VNode } from 'preact'
import { useServices } from './services.js'

/** The frame that the canvas draws the cockpit in. The lifepod has none, so with nobody aboard there is no picture. */
export function Portrait({ onPoke }: { readonly onPoke?: () => void }): VNode {
  const { ship, pilot } = useServices().game.progress
  return (
    <div class="portrait" data-slot="portrait" role="img" aria-label="Live view of the cockpit" onPointerDown={onPoke}>
      {ship === null && pilot === null && <span>Nobody aboard</span>}
    </div>
  )
}
