import type { Playback } from '../../../components/playback-view.js'
import type { CradlCore } from '../../../cradl.js'
import { make, setShown, setText } from '../layer.js'
import type { OverlayText } from './text.js'

/** A shorter wait passes for a beat, and a sign would only flicker. */
const SECONDS_UNNOTICED = 0.5

function holdsPlayer({ partOf, foreground }: Playback): boolean {
  return partOf ? holdsPlayer(partOf) : foreground
}

/** At its start, or midway for a sound. A scene that it plays is a playback of its own. */
function standsForFile({ phase, waiting, pending }: Playback): boolean {
  return phase === 'loading' || (waiting && pending.length > 0)
}

/** Says that a scene which holds the player is still waiting for its files. Returns its sync. */
export function createWaitingSign(cradl: CradlCore, layer: HTMLElement): (text: OverlayText) => void {
  const sign = make('cradl-waiting', layer)
  sign.role = 'status'
  let since = cradl.time
  return (text) => {
    const { playbacks, screen, time } = cradl
    if (screen.loading || !playbacks.some((one) => holdsPlayer(one) && standsForFile(one))) since = time
    const shown = time - since > SECONDS_UNNOTICED
    setShown(sign, shown)
    setText(sign, shown ? text.loading : '')
  }
}
