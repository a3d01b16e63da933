import type { Sequence } from '../../sequence/types.js'
import type { Runtime } from '../runtime.js'
import { EPSILON, reached } from '../timers.js'
import { recastIfStale } from './cast.js'
import { fireCrossedCues, fireSkippedCues } from './cursor.js'
import { failPlayback } from './ending.js'
import { type PlaybackEntry, waitsOf } from './entry.js'
import { reachLastFrame } from './exit.js'
import { takeMarks } from './places.js'
import { beginWait } from './waits.js'

/** A loop far shorter than a tick would otherwise hang the game on its cues. */
const MOST_LAPS_A_TICK = 10_000

/** Starts each parked playback once the loading screen is down, and moves each playhead towards its goal. */
export function advancePlayheads(runtime: Runtime): void {
  const { entries, tables, delta, round } = runtime
  const { rows } = tables.Staged
  const anyWaits = tables.Wait.rows.length > 0
  for (let index = 0; index < rows.length; index++) {
    const entry = entries[rows[index].entity] as PlaybackEntry
    const { state, playhead } = entry
    if (state.outcome !== null) continue
    if (state.phase === 'parked') {
      if (runtime.screen.loading) continue
      start(runtime, entry)
    } else if (round > 0 && !playhead.interrupted) continue
    playhead.interrupted = false
    if (playhead.pauses.size > 0) continue
    const step = playhead.rolling ? delta * playhead.rate : 0
    playhead.rolling = true
    if (state.phase !== 'playing') playhead.overrun += step
    else if (anyWaits && tables.Wait.get(playhead.entity)) playhead.idle += step
    else {
      if (round === 0) playhead.goal = playhead.time + step
      if (playhead.goal < playhead.nextStop - EPSILON) playhead.time = playhead.goal
      else passStops(runtime, entry, entry.assets.sequence as Sequence)
    }
  }
}

function start(runtime: Runtime, entry: PlaybackEntry): void {
  const { state, cursor, playhead } = entry
  recastIfStale(runtime)
  entry.cast.marks ??= takeMarks(runtime, entry)
  state.phase = 'playing'
  playhead.goal = playhead.time
  if (cursor.firesSkipped) fireSkippedCues(runtime, entry, 0, cursor.nextCue)
  cursor.firesSkipped = false
  cursor.digest = null
}

/** Goes from stop to stop, each at exactly its time. */
function passStops(runtime: Runtime, entry: PlaybackEntry, { cues, duration }: Sequence): void {
  const { playhead, cursor, request } = entry
  const waits = waitsOf(entry.assets)
  for (;;) {
    const wait = waits.at(cursor.nextWait)
    playhead.nextStop = Math.min(cues.at(cursor.nextCue)?.time ?? duration, wait?.time ?? duration, duration)
    if (!reached(playhead.goal, playhead.nextStop)) break
    playhead.time = Math.max(playhead.time, playhead.nextStop)
    playhead.goal = Math.max(playhead.goal, playhead.time)
    if (fireCrossedCues(runtime, entry, cues) && runtime.cueListeners + runtime.watchers.size > 0) {
      playhead.interrupted = true
      runtime.unsettled = true
    }
    // The wait begins with its time's cues, so that their listeners may already signal it.
    const waiting = wait !== undefined && reached(playhead.time, wait.time)
    if (waiting) beginWait(runtime, entry, wait)
    if (waiting || playhead.interrupted) return
    if (!reached(playhead.time, duration)) continue
    if (!request.loop || duration === 0) {
      reachLastFrame(runtime, entry, duration)
      return
    }
    const laps = Math.max(1, Math.floor(playhead.goal / duration))
    if (cues.length + waits.length === 0) beginLap(entry, duration, laps)
    else if (laps <= MOST_LAPS_A_TICK) beginLap(entry, duration, 1)
    else {
      failPlayback(runtime, entry, `${request.path}: it loops more than ${MOST_LAPS_A_TICK} times in one tick`)
      return
    }
  }
  playhead.time = playhead.goal
}

function beginLap({ playhead, cursor }: PlaybackEntry, duration: number, laps: number): void {
  playhead.lap += laps
  playhead.goal = Math.max(0, playhead.goal - laps * duration)
  playhead.time = 0
  cursor.nextCue = 0
  cursor.nextWait = 0
  if (cursor.fired.size > 0) cursor.fired.clear()
}
