import type { IntroPlayback, Phase } from '../../components/playback.js'
import type { Cradl } from '../../cradl.js'
import { sentences } from './answer.js'
import { rowsOf, seconds } from './holds.js'

export const PHASES: readonly Phase[] = ['waiting', 'loading', 'parked', 'playing', 'fadingOut']

export interface PlaybackReport {
  readonly title: string
  readonly phase: Phase
  readonly clock: string
  /** 0 to 1. */
  readonly progress: number
  readonly notes: readonly string[]
}

export function describePlayback(cradl: Cradl): PlaybackReport | null {
  const { playback } = cradl
  if (!playback) return null
  const { phase, sequence } = playback
  const { pending } = playback
  const queued = rowsOf(cradl, cradl.components.QueuedCutscene).map(({ id }) => id)
  return {
    title: `${playback.kind === 'intro' ? 'Intro' : 'Cutscene'}: ${playback.id}`,
    phase,
    clock: sequence ? `${playback.time.toFixed(1)} / ${seconds(sequence.duration)}` : '',
    progress: sequence?.duration ? playback.time / sequence.duration : 0,
    notes: sentences(
      phase === 'waiting' &&
        `Waiting for the host to call ${cradl.pawn === null ? 'possess' : 'markVisualsApplied'}().`,
      pending.length > 0 && `Loading ${pending.join(', ')}.`,
      (phase === 'waiting' || phase === 'loading') &&
        `Deadline in ${seconds(cradl.settings.loadTimeoutSeconds - Math.max(0, playback.waited))}.`,
      phase === 'parked' && 'Starts when the loading screen is down.',
      playback.pauses.size > 0 && `Paused: ${[...playback.pauses].join(', ')}.`,
      playback.rate !== 1 && `Plays at ${playback.rate}×.`,
      !playback.skippable && 'Cannot be skipped.',
      playback.missing.size > 0 && `Nothing is bound as ${[...playback.missing].join(', ')}.`,
      queued.length > 0 && `Next: ${queued.join(', ')}.`,
    ),
  }
}
