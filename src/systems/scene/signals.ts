import { PlaybackRequest, PlaybackState, Wait } from '../../components/playback.js'
import { QueuedCutscene } from '../../components/playback-view.js'
import type { SequenceWait } from '../../sequence/types.js'
import { asName } from '../checks.js'
import type { Core, Runner } from '../core.js'
import type { PlaybackTarget } from '../core-actions.js'
import { reportProblem } from '../report.js'
import { reached } from '../timers.js'
import { endRunner } from './exit.js'
import { isSkippable, rootOf, sceneOf, stateOf } from './state.js'

/** A game that signals on every tick must not fill its saves. */
const MOST_KEPT_OF_A_NAME = 16

/** Waits for the host's `signal`. */
export const signalWait: Runner<Wait> = {
  plays: 'signal',
  component: Wait,
  start: (_core, { signal, timeout }: SequenceWait) => ({
    signal: signal as string,
    timeout: timeout ?? null,
    waited: 0,
  }),
  update(core, wait) {
    if (useSignal(stateOf(core, wait.entity), wait.signal)) return 0
    const limit = limitOf(core, wait)
    wait.waited += core.session.delta
    if (limit === null || !reached(wait.waited, limit)) return Infinity
    const { path } = core.ecs.of(sceneOf(core, wait.entity), PlaybackRequest)
    reportProblem(
      core,
      `${path}: the signal "${wait.signal}" did not come within ${limit} s, so it plays on`,
      wait.entity,
    )
    return 0
  },
  finish: () => true,
  describe(core, wait) {
    const limit = limitOf(core, wait)
    const left = limit === null ? '' : `, for ${Math.max(0, limit - wait.waited).toFixed(1)} s more`
    return `Waits for the host to call signal("${wait.signal}")${left}.`
  },
}

/** Only a wait that the player cannot get out of needs a deadline that nobody asked for. */
function limitOf(core: Core, { entity, timeout }: Wait): number | null {
  const request = core.ecs.of(rootOf(core, entity), PlaybackRequest)
  return timeout ?? (request.foreground && !isSkippable(core, request) ? core.settings.loadTimeoutSeconds : null)
}

/** Takes one of the signals that came earlier in the scene. False if there is none of that name. */
export function useSignal(state: PlaybackState, name: string): boolean {
  const index = state.signals.indexOf(name)
  if (index >= 0) state.signals = state.signals.toSpliced(index, 1)
  return index >= 0
}

export function signal(core: Core, spelt: string, to?: Pick<PlaybackTarget, 'playback'>): void {
  const { ecs } = core
  const name = asName('signal', spelt)
  const hears = ({ entity }: PlaybackState): boolean =>
    to?.playback === undefined || ecs.of(rootOf(core, entity), PlaybackRequest).serial === to.playback
  for (const state of ecs.query(PlaybackState).filter(hears)) {
    const kept = state.signals.filter((other) => other === name).length
    if (!state.outcome && !ecs.has(state.entity, QueuedCutscene) && kept < MOST_KEPT_OF_A_NAME)
      state.signals = [...state.signals, name]
  }
  for (const wait of ecs.query(Wait)) {
    if (wait.signal === name && useSignal(stateOf(core, wait.entity), name)) endRunner(core, wait.entity)
  }
}
