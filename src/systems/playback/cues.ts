import type { IntroPlayback } from '../../components/playback.js'
import type { Cue } from '../../sequence/types.js'
import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'

export function fireCrossedCues(runtime: Runtime, playback: IntroPlayback, cues: readonly Cue[]): void {
  while (playback.nextCue < cues.length && reached(playback.time, cues[playback.nextCue].time)) {
    fireOnce(runtime, playback, cues, playback.nextCue++)
  }
}

export function fireSkippedCues(runtime: Runtime, playback: IntroPlayback, cues: readonly Cue[]): void {
  for (let index = playback.nextCue; index < cues.length; index++) {
    if (cues[index].onSkip === 'fire') fireOnce(runtime, playback, cues, index)
  }
}

/** A seek backwards crosses cues again, and what a cue grants must not be granted twice. */
function fireOnce(runtime: Runtime, { firedCues }: IntroPlayback, cues: readonly Cue[], index: number): void {
  if (firedCues.has(index)) return
  firedCues.add(index)
  const { name, payload } = cues[index]
  runtime.pending.push(payload === undefined ? { type: 'cue', name } : { type: 'cue', name, payload })
}
