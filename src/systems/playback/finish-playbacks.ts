import { attach, spawn } from '../entities.js'
import { holdOn } from '../holds.js'
import { entryAt, type Runtime } from '../runtime.js'
import { endPlayback } from './ending.js'
import type { PlaybackEntry } from './entry.js'
import { noteHandOff } from './exit.js'
import { beginPlayback, chainWithinTick } from './request.js'
import { tearDown } from './teardown.js'

/** Tears down each playback that has ended, and begins the next cutscene in line. */
export function finishPlaybacks(runtime: Runtime): void {
  const { foreground, tables, orphans } = runtime
  if (foreground?.state.phase === 'fadingOut' && (tables.Fade.get(foreground.request.entity)?.level ?? 1) === 1) {
    endPlayback(runtime, foreground, 'completed')
  }
  // Apart, since a function with a closure makes garbage even when it returns early.
  if (tables.Ending.rows.length + orphans.size > 0) finishEach(runtime)
}

function finishEach(runtime: Runtime): void {
  const { foreground, tables, orphans } = runtime
  for (const entry of [...orphans, ...tables.Ending.rows.map((row) => entryAt(runtime, row))]) {
    if (entry.end) continue
    if (entry === foreground) finishForeground(runtime, entry)
    else tearDown(runtime, entry)
  }
  const next = tables.QueuedCutscene.rows.at(0)
  if (runtime.foreground || !next) return
  beginPlayback(runtime, entryAt(runtime, next))
  if (foreground?.state.endsInView) chainWithinTick(runtime)
}

function finishForeground(runtime: Runtime, entry: PlaybackEntry): void {
  const { outcome, phase, endsInView } = entry.state
  if ((outcome === 'completed' || outcome === 'skipped') && phase !== 'blendingOut') noteHandOff(runtime, entry)
  tearDown(runtime, entry)
  if (endsInView || runtime.screen.loading) return
  const hold = holdOn(runtime, spawn(runtime), 'runtime', entry.request.tag)
  attach(runtime, runtime.tables.Fade, {
    ...hold,
    level: 1,
    target: 0,
    seconds: runtime.settings.fadeInSeconds,
    moving: true,
  })
}
