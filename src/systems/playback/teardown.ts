import type { IntroPlayback, Outcome, PlaybackRequest } from '../../components/playback.js'
import { despawn, despawnWhere } from '../entities.js'
import { releaseLoad } from '../loads.js'
import type { Runtime } from '../runtime.js'
import { outcomeIfCut } from './begin-playback.js'
import { dismissCast } from './cast.js'
import { fireSkippedCues } from './cues.js'
import { needsOf, releaseNeed } from './needs.js'

/** The one way in which a playback ends. The caller covers the screen. */
export function tearDown(runtime: Runtime, playback: IntroPlayback, outcome: Outcome): void {
  const { sequence } = playback
  runtime.playback = null
  despawn(runtime, runtime.tables.IntroPlayback, playback)
  dismissCast(runtime, playback)
  for (const need of needsOf(playback)) releaseNeed(runtime, need)
  releaseLoad(runtime, playback.path, playback.sequenceLoad)

  if (sequence && (outcome === 'completed' || outcome === 'skipped')) {
    fireSkippedCues(runtime, playback, sequence.cues)
    for (const kept of sequence.kept) runtime.pending.push({ type: 'valueKept', ...kept })
    if (playback.kind === 'intro') runtime.player.visited.add(playback.id)
  }
  announceEnd(runtime, playback, outcome, playback.cause)
}

/** Ends the running playback and every cutscene in line. A skip that came first still counts. */
export function abortPlaybacks(runtime: Runtime): void {
  const { playback, tables } = runtime
  if (playback) tearDown(runtime, playback, playback.outcome ?? outcomeIfCut(playback, 'aborted'))
  for (const queued of tables.QueuedCutscene.rows) announceEnd(runtime, queued, 'aborted')
  despawnWhere(runtime, tables.QueuedCutscene)
}

function announceEnd(runtime: Runtime, { kind, id }: PlaybackRequest, outcome: Outcome, cause?: string): void {
  const end = cause === undefined ? { outcome } : { outcome, cause }
  runtime.pending.push(kind === 'intro' ? { type: 'introEnded', ...end } : { type: 'cutsceneEnded', id, ...end })
}
