import { OutlastsArrival } from '../../../components/playback.js'
import { Sandboxed } from '../../../components/sandboxed.js'
import { levelNamed } from '../../level/arrive.js'
import { rootOf, stateOf } from '../../scene/state.js'
import { reached } from '../../timers.js'
import { defineSideTable } from '../../world/side-table.js'
import type { DirectionKind, Stage } from '../stage.js'

export interface Travel {
  readonly level: string
  arrived: boolean
}

/** On a travel that the game has been told of in this launch. */
export const Announced = defineSideTable('Announced', {
  release: (core, { entity }) => core.ecs.remove(rootOf(core, entity), OutlastsArrival),
})

export const travel: DirectionKind<{ level: string }, Travel> = {
  forms: ['LEVEL'],
  does: 'Raises the event travel, and goes on in the level that the game arrives in',
  interrupts: () => true,
  start(stage, args) {
    const level = levelNamed(stage.core, args.level)
    announce(stage, level)
    return { level, arrived: false, seconds: null }
  },
  endedAgo(stage, { level, arrived }) {
    const { core, direction } = stage
    const { loadTimeoutSeconds } = core.settings
    if (arrived || core.ecs.has(stage.troupe.entity, Sandboxed)) return Infinity
    if (!core.ecs.has(direction.entity, Announced)) {
      // The game may have answered while the scene was stopped.
      if (stateOf(core, direction.entity).playedAgain && core.player.level === level) return Infinity
      announce(stage, level)
    }
    if (reached(direction.elapsed, loadTimeoutSeconds))
      throw new Error(`the game did not arrive within ${loadTimeoutSeconds} s`)
    return undefined
  },
  finish: ({ unwatched }, { arrived }) => arrived || !unwatched,
}

function announce(stage: Stage, level: string): void {
  const { core, direction } = stage
  direction.elapsed = 0
  core.ecs.add(Announced, { entity: direction.entity })
  core.ecs.add(OutlastsArrival, { entity: rootOf(core, direction.entity) })
  stage.raise({ type: 'travel', level })
}
