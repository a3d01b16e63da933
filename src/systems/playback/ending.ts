import type { Outcome } from '../../components/playback.js'
import { lookUp } from '../checks.js'
import { attach } from '../entities.js'
import { emit, reportProblem } from '../report.js'
import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { fireSkippedCues } from './cursor.js'
import { type PlaybackEntry, sceneNameOf, waitsOf } from './entry.js'

/** Settles the outcome, for the teardown to follow. */
export function endPlayback(runtime: Runtime, entry: PlaybackEntry, outcome: Outcome): void {
  const { state } = entry
  if (!state.outcome) {
    settleOutcome(entry, outcome)
    attach(runtime, runtime.tables.Ending, { entity: state.entity })
  }
  if (state.outcome === 'completed' || state.outcome === 'skipped') handOver(runtime, entry)
}

/** Once the last frame has been reached, whatever cuts in leaves it completed. This leaves the world alone. */
export function settleOutcome(entry: PlaybackEntry, outcome: Outcome): void {
  const { state } = entry
  state.finished ||= standsAtLastCue(entry)
  state.outcome = state.finished && outcome !== 'failed' ? 'completed' : outcome
}

/** The playhead stops for a cue on the last frame before its exit begins. Those listeners have seen that frame. */
function standsAtLastCue({ assets, cursor, request }: PlaybackEntry): boolean {
  if (!assets.sequence || request.loop) return false
  const { cues, duration } = assets.sequence
  const isLast = ({ time }: { readonly time: number }): boolean => reached(time, duration)
  const last = cues.length - 1
  return cursor.nextCue > last && cursor.fired.has(last) && isLast(cues[last]) && !waitsOf(assets).some(isLast)
}

export function failPlayback(runtime: Runtime, entry: PlaybackEntry, cause: string): void {
  if (entry.state.outcome) return
  entry.state.cause = cause
  endPlayback(runtime, entry, 'failed')
  reportProblem(runtime, `The ${entry.request.kind} of "${entry.request.id}" failed: ${cause}`)
}

/** Gives the host, once, all that the scene grants. */
export function handOver(runtime: Runtime, entry: PlaybackEntry): void {
  const { request, state, assets, cursor, pose } = entry
  const { player, content } = runtime
  if (state.handedOver) return
  state.handedOver = true
  fireSkippedCues(runtime, entry, cursor.nextCue, Infinity)
  for (const kept of pose?.keptValues?.() ?? assets.sequence?.kept ?? [])
    emit(runtime, { type: 'valueKept', ...kept }, entry)
  if (state.finished && request.kind !== 'rehearsal') player.completed.add(sceneNameOf(request))
  if (request.kind !== 'intro') return
  player.visited.add(request.id)
  if (lookUp(content.levels, request.id)?.intro?.cadence === 'once') player.seenOnce.add(request.id)
}
