import { tagCovers } from '../../common/tags.js'
import type { CradlCore } from '../../cradl.js'
import type { Extra } from './connect-page.js'

/**
 * Makes a sound of the game's own follow the holds on a category of ambience. `setGain` hears each step of the fade,
 * from 1 down to 0 and back.
 */
export function followAmbience<Actor>(
  cradl: CradlCore<Actor>,
  category: string,
  setGain: (gain: number) => void,
): Extra {
  let gain = 1
  return {
    sync() {
      const held = cradl.components.AmbienceSuppression.some((hold) => hold && tagCovers(hold.category, category))
      const seconds = cradl.settings.ambienceFadeSeconds
      const step = seconds > 0 ? cradl.delta / seconds : 1
      const next = held ? Math.max(0, gain - step) : Math.min(1, gain + step)
      if (next === gain) return
      gain = next
      setGain(gain)
    },
  }
}
