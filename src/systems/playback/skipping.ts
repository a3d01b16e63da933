import type { IntroPlayback } from '../../components/playback.js'
import type { Runtime } from '../runtime.js'
import { livePlayback } from './begin-playback.js'

/** The playback that a skip would end now. */
export function skippablePlayback(runtime: Runtime): IntroPlayback | null {
  const playback = livePlayback(runtime)
  return playback?.skippable && (playback.phase === 'playing' || playback.phase === 'fadingOut') ? playback : null
}
