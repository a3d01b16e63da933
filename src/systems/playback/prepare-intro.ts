import type { IntroPlayback } from '../../components/playback.js'
import type { Sequence } from '../../sequence/types.js'
import { detach } from '../entities.js'
import { hostHoldsLoading } from '../level/update-loading-screen.js'
import { failureOf, startLoad, timeoutOf } from '../loads.js'
import { reportProblem } from '../report.js'
import { pawnOf, type Runtime } from '../runtime.js'
import { advanceTimer, reached } from '../timers.js'
import { livePlayback } from './begin-playback.js'
import { spawnActors } from './cast.js'
import { pollNeeds, requestNeeds } from './needs.js'

/** Takes a playback from waiting, through loading, to parked or failed. */
export function prepareIntro(runtime: Runtime): void {
  const playback = livePlayback(runtime)
  if (playback?.phase === 'waiting' || playback?.phase === 'loading') prepare(runtime, playback)
}

function prepare(runtime: Runtime, playback: IntroPlayback): void {
  const late = countDeadline(runtime, playback)
  const pawn = pawnOf(runtime)
  const dressed = pawn !== null && runtime.tables.VisualsApplied.component[pawn] !== undefined
  const { path } = playback
  if (playback.phase === 'waiting' && dressed) {
    playback.phase = 'loading'
    playback.sequenceLoad = startLoad(runtime, path, () => runtime.loader.sequence(path))
  }

  const load = playback.sequenceLoad
  if (load?.status === 'failed') {
    fail(runtime, playback, failureOf(path, load))
    return
  }
  if (load?.value && !playback.sequence) {
    playback.sequence = load.value
    requestNeeds(runtime, playback, load.value)
  }

  const { sequence } = playback
  if (late && (pawn === null || !sequence)) {
    const lack = pawn === null ? 'no pawn was possessed' : "the pawn's visuals were not applied"
    const timeout = `${path}: ${lack} within ${runtime.settings.loadTimeoutSeconds} s`
    fail(runtime, playback, pawn !== null && load ? timeoutOf(runtime, path) : timeout)
    return
  }
  if (!sequence || pollNeeds(runtime, playback, late)) return
  if (late && !dressed) reportProblem(runtime, `The ${playback.kind} plays without the pawn's visuals applied`)
  if (late || dressed) park(runtime, playback, sequence)
}

/** True at the deadline. Time spent on the host's own loading does not count against the playback. */
function countDeadline(runtime: Runtime, playback: IntroPlayback): boolean {
  if (hostHoldsLoading(runtime)) return false
  playback.waited = advanceTimer(playback.waited, runtime.delta)
  return reached(playback.waited, runtime.settings.loadTimeoutSeconds)
}

function park(runtime: Runtime, playback: IntroPlayback, sequence: Sequence): void {
  playback.phase = 'parked'
  playback.pose = sequence.createPose()
  spawnActors(runtime, playback)
  detach(runtime, runtime.tables.LoadingHold, playback.entity)
}

function fail(runtime: Runtime, playback: IntroPlayback, cause: string): void {
  playback.outcome = 'failed'
  playback.cause = cause
  reportProblem(runtime, `The ${playback.kind} of "${playback.id}" failed: ${cause}`)
}
