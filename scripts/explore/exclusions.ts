import { PlaybackRequest } from '../../src/components/playback.js'
import type { Core } from '../../src/systems/core.js'
import { logOf } from '../../src/systems/dialogue/speech.js'
import { isAttended } from '../../src/systems/scene/state.js'

type Fields = Readonly<Record<string, unknown>>

/** Gives what stands for a field in the fingerprint. */
export type Reduction = (value: never, row: Fields, core: Core) => unknown

const PHASES_BEFORE_PLAY: unknown[] = ['waiting', 'loading', 'parked']

const leftOut: Reduction = () => 0

/** A serial only orders scenes. */
const order: Reduction = (serial: number, _row, { ecs }) =>
  ecs.query(PlaybackRequest).findIndex((request) => request.serial === serial)

/** All that the fingerprint does not take as it stands, by component and field, each with its reason. */
export const EXCLUSIONS: Readonly<Record<string, Readonly<Record<string, Reduction>>>> = {
  // The clock and the counters only rise, so no two states would be the same. No system branches on their size.
  Session: {
    time: leftOut,
    serial: leftOut,
    // Each tick sets it before any system reads it.
    delta: leftOut,
  },
  // Its deadline has no say once it plays.
  PlaybackState: {
    waited: (seconds: number, { phase }) => PHASES_BEFORE_PLAY.includes(phase) && seconds,
    step: leftOut,
  },
  PlaybackRequest: { serial: order, rank: leftOut },
  HoldGroup: { serial: leftOut },
  Playhead: { lap: leftOut, idle: leftOut },
  // One with no length may wait for ever, as a command does behind another scene. Only a load's deadline reads its clock.
  Direction: {
    elapsed: (elapsed: number, { seconds }, { settings }) =>
      seconds === null ? Math.min(elapsed, settings.loadTimeoutSeconds) : elapsed,
  },
  // Nothing reads the backlog, and a line's serial only says whether it has been worded.
  DialogueLog: { backlog: leftOut },
  // A run only drops a press, and every history with a press is tried without it too.
  InputState: { runs: leftOut },
  Listening: { turn: leftOut },
  Line: {
    line: (line: number) => line === 0,
    // Only a line that goes on by itself is timed, and none here takes 2 s to read. Auto-advance that is switched on
    // later is tried from one such state, and not from each.
    elapsed: (seconds: number, { entity }, core) => {
      const waitsForPlayer = isAttended(core, entity as number) && !logOf(core).autoAdvance
      return !waitsForPlayer && Math.min(seconds, 2)
    },
  },
  PreviewReadiness: {
    // It too only rises.
    revision: leftOut,
    // This timer and the loading screen's run on past their limits, where all values act alike.
    placeholderSeen: (seconds: number, _row, { settings }) => Math.min(seconds, settings.minPlaceholderSeconds),
  },
  Screen: {
    // Only a progress bar reads it.
    progress: leftOut,
    loadingFor: (seconds: number, { loading }, { settings }) =>
      loading && Math.min(seconds, settings.minLoadingSeconds),
  },
  // Only the inspector reads when a hold was taken.
  ...Object.fromEntries(
    ['LoadingHold', 'InputSuppression', 'HudHold', 'AmbienceSuppression', 'FeedBlock', 'Fade'].map((name) => [
      name,
      { since: leftOut },
    ]),
  ),
}
