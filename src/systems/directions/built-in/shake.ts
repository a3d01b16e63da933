import { SCREEN } from '../blocking.js'
import type { DirectionKind } from '../stage.js'

export const shake: DirectionKind<{ amount?: number; over?: number }, { amount: number; seconds: number }> = {
  forms: [''],
  options: { amount: 'AMOUNT', over: 'SECONDS' },
  does: 'Shakes whatever camera shows, by that many pixels',
  start(stage, { amount = 6, over = 0.4 }) {
    stage.claim(SCREEN, ['shake'])
    return { amount, seconds: over }
  },
  show({ blocking }, { amount, seconds }, elapsed) {
    const reach = amount * (1 - elapsed / seconds)
    // Two speeds with no common beat, so that it never traces a line.
    blocking.shake = { x: reach * Math.sin(elapsed * 83), y: reach * Math.sin(elapsed * 61 + 1) }
  },
  finish({ blocking }) {
    blocking.shake = null
  },
}
