import { isAttended } from '../../scene/state.js'
import { SCREEN } from '../blocking.js'
import type { DirectionKind } from '../stage.js'

export const fade: DirectionKind<{ out?: true; over?: number }, { from: number; to: number; seconds: number }> = {
  forms: ['out', 'in'],
  options: { over: 'SECONDS' },
  does: 'Fades the world to black, or back',
  start(stage, { out, over }) {
    const { core, blocking, direction } = stage
    if (!isAttended(core, direction.entity))
      throw new Error('a scene in the background may not fade the screen. Add "input" to its holds')
    stage.claim(SCREEN, ['fade'])
    return {
      from: blocking.fade,
      to: out ? 1 : 0,
      seconds: over ?? (out ? core.settings.fadeOutSeconds : core.settings.fadeInSeconds),
    }
  },
  show({ blocking }, { from, to, seconds }, elapsed) {
    blocking.fade = from + ((to - from) * elapsed) / seconds
  },
  finish(stage, { to }) {
    if (stage.driven(SCREEN, 'fade')) stage.blocking.fade = to
  },
}
