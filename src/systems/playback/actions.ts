import { sameName } from '../../common/names.js'
import type { SeekOptions } from '../../components/playback-view.js'
import { checkName, checkNumber, checkPositive, idIn } from '../checks.js'
import type { PlaybackTarget } from '../core-actions.js'
import { entryAt, type Runtime } from '../runtime.js'
import { checkBinding } from './bindings.js'
import { assignRole, recast as recastEntry } from './cast.js'
import { fireSkippedCues, jumpTo } from './cursor.js'
import { endPlayback } from './ending.js'
import { hasStarted, type PlaybackEntry } from './entry.js'
import { skipPlayback, skippablePlayback } from './skip.js'
import { endWait } from './waits.js'

const DEFAULT_PAUSE = 'host'

/** One playback by its serial, all of a cutscene, or else the foreground one. */
function targetsOf(runtime: Runtime, { playback, cutscene }: PlaybackTarget = {}): PlaybackEntry[] {
  if (cutscene !== undefined) return playbacksOf(runtime, cutscene)
  const entry = playback === undefined ? runtime.foreground : runtime.bySerial.get(playback)
  return entry ? [entry] : []
}

function playbacksOf(runtime: Runtime, cutscene: string): PlaybackEntry[] {
  const requests = runtime.tables.PlaybackRequest.rows.filter(
    (request) => request.kind === 'cutscene' && sameName(request.id, cutscene),
  )
  // One that new content has dropped plays on, and must still answer to its id.
  if (requests.length === 0) idIn('cutscene', cutscene, runtime.content.cutscenes)
  return requests.map((request) => entryAt(runtime, request))
}

export function skip(runtime: Runtime, target?: PlaybackTarget): void {
  const entry = skippablePlayback(runtime)
  // A host may pass this as a click handler, with an event for a target.
  if (entry && (target?.playback ?? entry.request.serial) === entry.request.serial) skipPlayback(runtime, entry)
}

export function stop(runtime: Runtime, target?: PlaybackTarget): void {
  for (const entry of targetsOf(runtime, target)) endPlayback(runtime, entry, 'aborted')
}

export function stopCutscene(runtime: Runtime, cutscene: string): void {
  for (const entry of playbacksOf(runtime, cutscene)) endPlayback(runtime, entry, 'aborted')
}

export function pause(runtime: Runtime, reason = DEFAULT_PAUSE, target?: PlaybackTarget): void {
  checkName('reason', reason)
  for (const { playhead } of targetsOf(runtime, target)) playhead.pauses.add(reason.normalize())
}

export function resume(runtime: Runtime, reason = DEFAULT_PAUSE, target?: PlaybackTarget): void {
  checkName('reason', reason)
  for (const { playhead } of targetsOf(runtime, target)) playhead.pauses.delete(reason.normalize())
}

export function setRate(runtime: Runtime, rate: number, target?: PlaybackTarget): void {
  checkPositive('rate', rate)
  for (const { playhead } of targetsOf(runtime, target)) {
    // From a cue's listener, the rest of the tick passes at the new rate.
    if (playhead.interrupted) playhead.goal = playhead.time + ((playhead.goal - playhead.time) * rate) / playhead.rate
    playhead.rate = rate
  }
}

export function seek(runtime: Runtime, seconds: number, options?: PlaybackTarget & SeekOptions): void {
  checkNumber('seek time', seconds, 0)
  for (const entry of targetsOf(runtime, options)) {
    const { state, cursor, playhead, assets } = entry
    const started = hasStarted(entry)
    // Only its own handle can say where a playback is to start.
    if (state.outcome || (started ? state.phase !== 'playing' : options?.playback === undefined)) continue
    const first = cursor.nextCue
    endWait(runtime, entry)
    cursor.digest = null
    if (assets.sequence) jumpTo(entry, assets.sequence, seconds)
    else playhead.time = seconds
    if (!started) cursor.firesSkipped = options?.fireSkipped === true
    else if (options?.fireSkipped) fireSkippedCues(runtime, entry, first, cursor.nextCue)
  }
}

export function recast(runtime: Runtime, bindings: Readonly<Record<string, unknown>>, target?: PlaybackTarget): void {
  for (const [name, actor] of Object.entries(bindings)) checkBinding(runtime, actor, name)
  for (const entry of targetsOf(runtime, target)) {
    for (const [name, actor] of Object.entries(bindings)) assignRole(runtime, entry, name.normalize(), actor)
    if (entry.pose) recastEntry(runtime, entry)
  }
}
