import type { Phase } from '../../components/playback.js'
import type { Playback } from '../../components/playback-view.js'
import { coreOf } from '../../create.js'
import { type EntityTree, walkEntity } from '../../systems/world/walk.js'
import { sentences } from './answer.js'
import { seconds } from './holds.js'
import type { Inspected } from './inspected.js'

/** A thousand doors would only bury the rest of the panel. */
const MAX_LISTED = 12
const KINDS = { intro: 'Intro', cutscene: 'Cutscene', rehearsal: 'Preview' }

export interface PlaybackReport {
  readonly title: string
  readonly phase: Phase
  readonly clock: string
  /** 0 to 1. */
  readonly progress: number
  readonly notes: readonly string[]
}

export interface BackgroundReport {
  readonly count: number
  /** The first few, in starting order. */
  readonly listed: readonly PlaybackReport[]
}

/** What each of its runners says of itself, or else its fields. */
function runnerNotes(cradl: Inspected, { entity }: Playback): (string | undefined)[] {
  const core = coreOf(cradl)
  const notesOf = ({ rows, parts }: EntityTree): (string | undefined)[] => [
    ...rows.map(([component, row]) => {
      const runner = core.installed.runners.find((other) => other.component === component)
      return runner && (runner.describe ? runner.describe(core, row) : `${component.name}: ${fieldsOf(row)}.`)
    }),
    ...parts.flatMap(notesOf),
  ]
  return notesOf(walkEntity(core.ecs, entity)).filter(Boolean).slice(0, MAX_LISTED)
}

function fieldsOf(row: object): string {
  const fields = Object.entries(row).filter(([name]) => name !== 'entity')
  return fields
    .map(([name, value]) => `${name} ${JSON.stringify(typeof value === 'number' ? +value.toFixed(1) : value)}`)
    .join(', ')
}

function describe(cradl: Inspected, playback: Playback, queued: readonly string[] = []): PlaybackReport {
  const { phase, sequence: timed, pending, waited, missing, foreground } = playback
  return {
    title: foreground ? `${KINDS[playback.kind]}: ${playback.id}` : playback.id,
    phase,
    clock: timed ? `${playback.time.toFixed(1)} / ${seconds(timed.duration)}` : '',
    progress: timed?.duration ? playback.time / timed.duration : 0,
    notes: sentences(
      phase === 'waiting' &&
        `Waiting for the host to call ${cradl.pawn === null ? 'possess' : 'markVisualsApplied'}().`,
      pending.length > 0 && `Loading ${pending.join(', ')}.`,
      (phase === 'waiting' || phase === 'loading') &&
        `Deadline in ${seconds(cradl.settings.loadTimeoutSeconds - Math.max(0, waited))}.`,
      phase === 'parked' && 'Starts when the loading screen is down.',
      ...runnerNotes(cradl, playback),
      playback.pauses.size > 0 && `Paused: ${[...playback.pauses].join(', ')}.`,
      playback.rate !== 1 && `Plays at ${playback.rate}×.`,
      playback.lap > 0 && `Lap ${playback.lap + 1}.`,
      foreground && !playback.skippable && 'Cannot be skipped.',
      missing.size > 0 && `Nothing is bound as ${[...missing].join(', ')}.`,
      queued.length > 0 && `Next: ${queued.slice(0, MAX_LISTED).join(', ')}${queued.length > MAX_LISTED ? '…' : '.'}`,
    ),
  }
}

/** The playback in the foreground, and those in line behind it. */
export function describePlayback(cradl: Inspected): PlaybackReport | null {
  const ids = cradl.queue.map(({ id }) => id)
  return cradl.playback && describe(cradl, cradl.playback, ids)
}

export function describeBackground(cradl: Inspected): BackgroundReport {
  const all = cradl.playbacks.filter((playback) => playback !== cradl.playback)
  return { count: all.length, listed: all.slice(0, MAX_LISTED).map((playback) => describe(cradl, playback)) }
}
