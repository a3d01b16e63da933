import type { CradlEvent } from '../../src/components/events.js'
import type { ConversationRuntime } from '../../src/systems/conversation/state.js'
import type { Runtime } from '../../src/systems/runtime.js'

type Fields = Readonly<Record<string, unknown>>

/** Gives what stands for a field in the fingerprint. */
export type Reduction = (value: never, row: Fields, runtime: Runtime) => unknown

const CHECKED_EVENTS = ['cue', 'introEnded', 'cutsceneEnded']
const PHASES_BEFORE_PLAY: unknown[] = ['waiting', 'loading', 'parked']

const leftOut: Reduction = () => 0

/** A serial only orders playbacks and ties an entity to its owner. */
const rank: Reduction = (serial: number, _row, { bySerial }) =>
  bySerial.has(serial) ? [...bySerial.keys()].indexOf(serial) : -1

/** All that the fingerprint does not take as it stands, by component and field, each with its reason. */
export const EXCLUSIONS: Readonly<Record<string, Readonly<Record<string, Reduction>>>> = {
  // The clock and the counters only rise, so no two states would be the same. No system branches on their size.
  Session: {
    time: leftOut,
    serial: leftOut,
    // No system reads the events that are yet to be published. The invariants read these kinds.
    pending: (events: CradlEvent[]) => CHECKED_EVENTS.map((type) => events.some((event) => event.type === type)),
  },
  // Its deadline has no say once it plays.
  PlaybackState: { waited: (seconds: number, { phase }) => PHASES_BEFORE_PLAY.includes(phase) && seconds },
  PlaybackRequest: { serial: rank },
  Owner: { serial: rank },
  Role: {
    serials: (serials: Set<number>, row, runtime) => [...serials].map((serial) => rank(serial as never, row, runtime)),
  },
  Playhead: { lap: leftOut, idle: leftOut },
  // Nothing reads the backlog, and a line's serial only says whether it has been worded.
  DialogueLog: { backlog: leftOut },
  Conversation: {
    line: (line: number) => line === 0,
    // Only a line that goes on by itself is timed, and none here takes 2 s to read. Auto-advance that is switched on
    // later is tried from one such state, and not from each.
    elapsed: (seconds: number, { entity }, runtime) => {
      const waitsForPlayer =
        runtime.foreground?.request.entity === entity && !(runtime as ConversationRuntime).log.autoAdvance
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

/** Systems treat all rows of these alike, so the order in which they came is left out. */
export const UNORDERED: ReadonlySet<string> = new Set([
  ...['Owned', 'Owner', 'LoadingHold', 'HudHold', 'AmbienceSuppression', 'FeedBlock', 'Fade'],
  ...['AmbienceSource', 'SuppressionCount', 'VisualsApplied', 'Binding', 'Override', 'Role'],
])
