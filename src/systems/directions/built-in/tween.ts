import type { EaseName } from '../../../sequence/data.js'
import { AT_REST } from '../../stage/merged-pose.js'
import { eased } from '../eased.js'
import type { DirectionKind } from '../stage.js'

interface Tween {
  readonly actor: string
  readonly property: string
  readonly value: number
  readonly ease: EaseName
}

export const tween: DirectionKind<Tween & { over?: number }, Tween & { from: number; seconds: number }> = {
  forms: ['ACTOR PROPERTY VALUE'],
  options: { over: 'SECONDS', ease: 'EASE' },
  does: 'Takes a number from its present value to that one',
  start(stage, { actor, property, value, over = 0.5, ease = 'linear' }) {
    stage.actorOf(actor)
    if (property in Object.prototype) throw new Error(`"${property}" cannot be a property`)
    const from = Number(stage.valueOf(actor, property) ?? AT_REST[property] ?? 0)
    if (!Number.isFinite(from)) throw new Error(`"${property}" is no number`)
    stage.claim(actor, [property])
    return { actor, property, from, value, ease, seconds: over }
  },
  show: (stage, { actor, property, from, value, ease, seconds }, elapsed) =>
    stage.show(actor, property, from + (value - from) * eased(ease, elapsed, seconds)),
  finish: (stage, { actor, property, value }) => void stage.keep(actor, property, value),
}
