import type { DirectionKind } from '../stage.js'

function making(visible: boolean, does: string): DirectionKind<{ actor: string }> {
  return {
    forms: ['ACTOR'],
    does,
    start(stage, { actor }) {
      stage.actorOf(actor)
      stage.claim(actor, ['visible'])
      stage.keep(actor, 'visible', visible)
      return {}
    },
  }
}

export const show = making(true, 'Shows it at once')
export const hide = making(false, 'Hides it at once')
