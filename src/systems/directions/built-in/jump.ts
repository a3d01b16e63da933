import type { DirectionKind } from '../stage.js'

const SECONDS = 0.4

export const jump: DirectionKind<{ actor: string; height?: number }, { actor: string; up: number; ground: number }> = {
  forms: ['ACTOR'],
  options: { height: 'AMOUNT' },
  does: 'Hops once, on top of any walk',
  start(stage, { actor, height }) {
    const { y, z } = stage.placeOf(actor)
    stage.claim(actor, ['lift'])
    // Pixels count downwards, and metres upwards.
    return { actor, ground: y, up: z === undefined ? -(height ?? 16) : (height ?? 0.4), seconds: SECONDS }
  },
  show(stage, { actor, up, ground }, elapsed) {
    const blocking = stage.driven(actor, 'lift')
    const share = elapsed / SECONDS
    if (blocking) blocking.lift = { by: 4 * share * (1 - share) * up, ground }
    stage.changed(actor)
  },
  finish(stage, { actor }) {
    const blocking = stage.driven(actor, 'lift')
    if (blocking) blocking.lift = null
    stage.changed(actor)
  },
}
