import type { DirectionKind } from '../stage.js'

const SECONDS = 1.2

export const emote: DirectionKind<{ actor: string; name: string }> = {
  forms: ['ACTOR NAME'],
  does: 'Shows a sign over its head',
  start(stage, { actor, name }) {
    stage.actorOf(actor)
    stage.claim(actor, ['emote', 'emoteTime'])
    return { actor, name, seconds: SECONDS }
  },
  show(stage, { actor, name }, elapsed) {
    stage.show(actor, 'emote', name)
    stage.show(actor, 'emoteTime', elapsed / SECONDS)
  },
  finish(stage, { actor }) {
    stage.clear(actor, 'emote')
    stage.clear(actor, 'emoteTime')
  },
}
