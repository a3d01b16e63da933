import { sameName } from '../../common/names.js'
import type { SequenceWait } from '../../sequence/types.js'
import { checkName } from '../checks.js'
import { attach, detach } from '../entities.js'
import { reportProblem } from '../report.js'
import { entryAt, type Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { isPlaying, isRunning, type PlaybackEntry } from './entry.js'

export function beginWait(runtime: Runtime, { request, cursor, playhead }: PlaybackEntry, wait: SequenceWait): void {
  const { story = null, knot = null, signal = null } = wait
  // Only a wait that holds the player needs a deadline that nobody asked for.
  const deadline = request.foreground ? runtime.settings.loadTimeoutSeconds : null
  const timeout = story === null ? (wait.timeout ?? deadline) : null
  cursor.nextWait++
  playhead.goal = playhead.time
  attach(runtime, runtime.tables.Wait, { entity: request.entity, story, knot, signal, timeout, waited: 0 })
}

export function endWait(runtime: Runtime, entry: PlaybackEntry): void {
  runtime.storyteller?.leave(entry)
  detach(runtime, runtime.tables.Wait, entry.request.entity)
}

/** Gives up on a signal that has not come in time. */
export function timeWaits(runtime: Runtime): void {
  const { rows } = runtime.tables.Wait
  for (let index = rows.length - 1; index >= 0; index--) {
    const wait = rows[index]
    const entry = wait && entryAt(runtime, wait)
    if (!entry || wait.timeout === null || !isRunning(entry)) continue
    wait.waited += runtime.delta
    if (!reached(wait.waited, wait.timeout)) continue
    reportProblem(
      runtime,
      `${entry.request.path}: the signal "${wait.signal}" did not come within ${wait.timeout} s, so it plays on`,
    )
    endWait(runtime, entry)
  }
}

export function signal(runtime: Runtime, name: string): void {
  checkName('signal', name)
  for (const wait of [...runtime.tables.Wait.rows]) {
    const entry = entryAt(runtime, wait)
    // A restored wait may be signalled while it loads.
    const applies = isPlaying(entry) || entry.cursor.digest !== null
    if (applies && sameName(name, wait.signal)) endWait(runtime, entry)
  }
}
