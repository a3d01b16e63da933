import type { DirectionKind } from '../stage.js'

interface Clip {
  readonly actor: string
  readonly name: string
  readonly loop?: boolean
  readonly keep?: boolean
}

/** For a game that does not say how long its clips are. */
const USUAL_SECONDS = 1
/** At its very end, a clip would wrap round to its first frame. */
const LAST_MOMENT = 1e-4

export const clip: DirectionKind<Clip, Clip & { length: number }> = {
  forms: ['ACTOR NAME'],
  flags: ['loop', 'keep'],
  does: 'Plays one of its own clips once through',
  start(stage, args) {
    const actor = stage.actorOf(args.actor)
    const length = stage.core.game.clipSeconds?.(actor, args.name) || USUAL_SECONDS
    stage.claim(args.actor, ['clip'])
    return { ...args, length, seconds: args.loop ? 0 : length }
  },
  show(stage, { actor, name }, time) {
    const blocking = stage.driven(actor, 'clip')
    if (blocking) blocking.clip = { name, time, loopSeconds: null }
  },
  finish(stage, { actor, name, loop, keep, length }) {
    const blocking = stage.driven(actor, 'clip')
    if (!blocking) return
    if (loop) blocking.clip = { name, time: 0, loopSeconds: length }
    else blocking.clip = keep ? { name, time: Math.max(0, length - LAST_MOMENT), loopSeconds: null } : null
    stage.changed(actor)
    if (keep) stage.keep(actor, 'clip', name, loop ? { loop } : undefined)
  },
}
