import type { Cue, Sequence } from '../../sequence/types.js'
import { emit } from '../report.js'
import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { cuesOf, type PlaybackEntry } from './entry.js'

/** Fires the cues up to the playhead. True if any had not fired before. */
export function fireCrossedCues(runtime: Runtime, entry: PlaybackEntry, cues: readonly Cue[]): boolean {
  const { cursor, playhead } = entry
  const before = cursor.fired.size
  while (cursor.nextCue < cues.length && reached(playhead.time, cues[cursor.nextCue].time)) {
    fireOnce(runtime, entry, cues, cursor.nextCue++)
  }
  return cursor.fired.size > before
}

/** Fires the `onSkip: "fire"` cues among those from `first` up to, but not at, `end`. */
export function fireSkippedCues(runtime: Runtime, entry: PlaybackEntry, first: number, end: number): void {
  const cues = cuesOf(entry.assets)
  for (let index = first; index < Math.min(end, cues.length); index++) {
    if (cues[index].onSkip === 'fire') fireOnce(runtime, entry, cues, index)
  }
}

/** A seek backwards crosses cues again, and what a cue grants must not be granted twice. */
function fireOnce(runtime: Runtime, entry: PlaybackEntry, cues: readonly Cue[], index: number): void {
  const { fired } = entry.cursor
  if (fired.has(index)) return
  fired.add(index)
  const { name, payload } = cues[index]
  emit(runtime, payload === undefined ? { type: 'cue', name } : { type: 'cue', name, payload }, entry)
}

/** Puts the playhead at a time, with what is set for that very time still ahead of it. */
export function jumpTo({ playhead, cursor, request }: PlaybackEntry, sequence: Sequence, seconds: number): void {
  const { duration, cues, waits } = sequence
  playhead.time = request.loop && seconds > duration && duration > 0 ? seconds % duration : Math.min(seconds, duration)
  playhead.goal = playhead.time
  playhead.nextStop = 0
  playhead.rolling = false
  playhead.interrupted = false
  cursor.nextCue = firstAhead(cues, playhead)
  cursor.nextWait = waits ? firstAhead(waits, playhead) : 0
}

function firstAhead(items: readonly { readonly time: number }[], playhead: { readonly time: number }): number {
  let index = 0
  while (index < items.length && !reached(items[index].time, playhead.time)) index++
  return index
}

/** Once the sequence is known. A restored cursor stays where it was. */
export function placeCursor(entry: PlaybackEntry, sequence: Sequence): void {
  if (entry.cursor.digest === null) jumpTo(entry, sequence, entry.playhead.time)
}

/** A sequence may be edited under a save, as long as the cues and waits that were passed are still the first. */
export function digestOf({ cursor }: PlaybackEntry, { cues, waits = [] }: Sequence): number {
  let passed = cursor.nextCue
  for (const index of cursor.fired) passed = Math.max(passed, index + 1)
  const text = JSON.stringify([
    cues.slice(0, passed).map(({ name }) => name),
    waits.slice(0, cursor.nextWait).map(({ story, knot, signal }) => [story, knot, signal]),
  ])
  let digest = 0
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193)
  return digest >>> 0
}

export function whyUnresumable(entry: PlaybackEntry, sequence: Sequence): string | undefined {
  const { cursor, playhead, request } = entry
  if (cursor.digest === null) return undefined
  if (cursor.digest === digestOf(entry, sequence) && reached(sequence.duration, playhead.time)) return undefined
  return `${request.path}: it has changed too much since the save to resume at ${playhead.time} s`
}
