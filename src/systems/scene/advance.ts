import { PlaybackState } from '../../components/playback.js'
import type { Core, Runner } from '../core.js'
import { EPSILON } from '../timers.js'
import { attempt } from './end.js'
import { endRunner } from './exit.js'
import { hasStarted, isRunning, stateOf } from './state.js'

/** Starts each parked scene once the loading screen is down, and works out how much time passes in each. */
export function advanceClocks(core: Core): void {
  const { round, delta } = core.session
  for (const state of core.ecs.query(PlaybackState)) {
    state.step = 0
    if (state.outcome !== null) continue
    const starts = state.phase === 'parked' && !core.screen.loading
    if (starts) state.phase = 'playing'
    // A save may have been made in the exit.
    if (starts && state.finished) endRunner(core, state.entity)
    if (!(starts || (round === 0 && hasStarted(state))) || state.pauses.size > 0) continue
    state.step = state.rolling ? delta * state.rate : state.headStart
    state.headStart = 0
    state.rolling = true
    if (state.phase !== 'playing') state.overrun += state.step
  }
}

/** The system of a runner that has an `update`. */
export function updating(runner: Runner): (core: Core) => void {
  return (core) => {
    for (const row of core.ecs.query(runner.component)) {
      const state = core.ecs.holds(runner.component, row) ? stateOf(core, row.entity) : undefined
      if (!state || !isRunning(state)) continue
      const left = attempt(core, row.entity, () => runner.update?.(core, row, state.step))
      if (left !== undefined && left < EPSILON) endRunner(core, row.entity)
    }
  }
}
