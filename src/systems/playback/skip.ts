import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { fireSkippedCues } from './cursor.js'
import { endPlayback } from './ending.js'
import { cuesOf, hasStarted, isSkippable, type PlaybackEntry, waitsOf } from './entry.js'
import { beginWait, endWait } from './waits.js'

/** The playback that a skip would apply to now. */
export function skippablePlayback({ foreground, player }: Runtime): PlaybackEntry | null {
  return foreground && !foreground.state.outcome && hasStarted(foreground) && isSkippable(foreground, player)
    ? foreground
    : null
}

/** Ends the playback, unless one of the stories ahead comes to a choice. Then the playhead stands at that wait. */
export function skipPlayback(runtime: Runtime, entry: PlaybackEntry): void {
  const { assets, cursor, playhead, state } = entry
  const cues = cuesOf(assets)
  const waits = waitsOf(assets)
  const { Wait } = runtime.tables
  const storiesAhead = (): boolean => waits.slice(cursor.nextWait).some(({ story }) => story !== undefined)

  for (;;) {
    if (Wait.get(state.entity)?.story) runtime.storyteller?.skipAhead(entry)
    else endWait(runtime, entry)
    if (state.outcome || Wait.get(state.entity)) return
    if (!storiesAhead()) break
    const wait = waits[cursor.nextWait]
    const first = cursor.nextCue
    while (cursor.nextCue < cues.length && reached(wait.time, cues[cursor.nextCue].time)) cursor.nextCue++
    fireSkippedCues(runtime, entry, first, cursor.nextCue)
    playhead.time = wait.time
    playhead.nextStop = 0
    beginWait(runtime, entry, wait)
  }
  endPlayback(runtime, entry, 'skipped')
}
