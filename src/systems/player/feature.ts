import { Pawn, VisualsApplied } from '../../components/cast.js'
import type { Feature } from '../core.js'
import { actorOf } from '../world/actors.js'
import { ToldOfThrow } from './ask-game.js'
import * as facts from './facts.js'
import { markVisualsApplied, pawnOf, possess, unpossess } from './pawn.js'
import * as volumes from './volumes.js'

/** What the host reports about the local player. */
export const player: Feature = {
  name: 'player',
  components: [Pawn, VisualsApplied, ToldOfThrow],
  on: { arrive: ({ ecs, session }) => ecs.remove(session.entity, ToldOfThrow) },
  actions: { possess, unpossess, markVisualsApplied, ...facts, ...volumes },
  install(core) {
    core.ecs.onRemove(Pawn, () => {
      core.session.castStale = true
    })
    return {
      get pawn() {
        const pawn = pawnOf(core)
        return pawn === null ? null : actorOf(core, pawn)
      },
    }
  },
}
