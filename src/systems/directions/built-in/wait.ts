import { Direction } from '../../../components/direction.js'
import { Owned } from '../../../components/owned.js'
import { runnerPartOf, startRunner } from '../../scene/runners.js'
import { signalWait, useSignal } from '../../scene/signals.js'
import { stateOf } from '../../scene/state.js'
import type { DirectionKind } from '../stage.js'

export const wait: DirectionKind<{ seconds?: number; signal?: string; timeout?: number }> = {
  forms: ['', 'SECONDS', 'for SIGNAL'],
  options: { timeout: 'SECONDS' },
  does: 'Waits for all that was started with &, for a time, or for the game',
  start({ core, direction }, { seconds, signal, timeout }) {
    const { ecs } = core
    if (seconds !== undefined) return { seconds }
    if (signal === undefined) {
      const story = ecs.of(direction.entity, Owned).owner as number
      for (const other of ecs.partsOf(story, Direction)) other.awaited ||= direction.awaited
    } else if (!useSignal(stateOf(core, direction.entity), signal)) {
      startRunner(core, signalWait, ecs.spawn(direction.entity), { signal, timeout })
      return { seconds: null }
    }
    return {}
  },
  endedAgo: ({ core, direction }) => (runnerPartOf(core, direction.entity) ? undefined : Infinity),
}
