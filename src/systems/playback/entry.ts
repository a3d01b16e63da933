import type { Load, Loader } from '../../assets/loader-port.js'
import type { Cast, CueCursor, PlaybackRequest, PlaybackState, Playhead } from '../../components/playback.js'
import type {
  Actor,
  Needed,
  Playback,
  PlaybackEnd,
  PlaybackSound,
  PlaybackVideo,
} from '../../components/playback-view.js'
import type { Player } from '../../components/player.js'
import type { Rig } from '../../rig/port.js'
import type { BindingPose, Cue, PoseHost, Sequence, SequencePose, SequenceWait } from '../../sequence/types.js'

export interface NeededRig extends Needed<Rig> {
  readonly binding: string
  /** The loadout that the proxy wears. Null for a prop. */
  readonly loadout: string | null
}

/** The files of one scene, as far as they have been asked for. */
export interface SceneAssets {
  readonly path: string
  readonly loader: Loader
  /** Set for a conversation, which has no sequence file. */
  readonly conversation: SequenceWait | null
  sequenceLoad: Load<Sequence> | null
  sequence: Sequence | null
  /** The language's subtitle files that the sequence was last asked for with. */
  files: Readonly<Record<string, string>> | undefined
  /** The sequence again, after a change of language. */
  retranslated: Load<Sequence> | null
  rigs: NeededRig[]
  sounds: PlaybackSound[]
  videos: PlaybackVideo[]
}

/** One playback's values on one entity. */
export interface Layer {
  readonly entry: PlaybackEntry
  readonly entity: number
  readonly pose: BindingPose
  /** In an exit blend: the numbers to ease to, by property. */
  live: Record<string, number | undefined> | null
}

/** A playback's row in the side table: its components, joined once, and what is not plain data. */
export interface PlaybackEntry {
  readonly request: PlaybackRequest
  readonly state: PlaybackState
  readonly playhead: Playhead
  readonly cursor: CueCursor
  readonly cast: Cast
  readonly assets: SceneAssets
  handle: Playback
  pose: SequencePose | null
  poseHost: PoseHost | null
  layers: Layer[]
  actors: Actor[]
  /** How far its exit blend has eased, 0 to 1. */
  blend: number
  /** What makes another request a repeat of this one. */
  identity: string
  /** This and the next are set by the teardown. */
  lastCast: ReadonlyMap<string, unknown> | null
  end: PlaybackEnd | null
  onEnd: ((end: PlaybackEnd) => void)[]
}

const NONE: readonly never[] = []

/** This and the next are empty until the sequence has come. */
export function cuesOf({ sequence }: SceneAssets): readonly Cue[] {
  return sequence?.cues ?? NONE
}

export function waitsOf({ sequence }: SceneAssets): readonly SequenceWait[] {
  return sequence?.waits ?? NONE
}

/** Whether `entry` wins over `other` where both drive one thing. */
export function outranks({ request }: PlaybackEntry, { request: other }: PlaybackEntry): boolean {
  return (tierOf(request) - tierOf(other) || request.serial - other.serial) > 0
}

function tierOf({ kind, foreground }: PlaybackRequest): number {
  return kind === 'rehearsal' ? 2 : Number(foreground)
}

/** Paused under a rehearsal, which then has the screen to itself. */
export function isSetAside({ request, playhead }: PlaybackEntry, playbacks: readonly Playback[]): boolean {
  return playhead.pauses.size > 0 && request.kind !== 'rehearsal' && playbacks.some(isRehearsal)
}

const isRehearsal = ({ kind }: Playback): boolean => kind === 'rehearsal'

export function hasStarted({ state: { phase } }: PlaybackEntry): boolean {
  return phase === 'playing' || phase === 'fadingOut' || phase === 'blendingOut'
}

/** Playing, with no outcome settled. */
export function isPlaying({ state }: PlaybackEntry): boolean {
  return state.phase === 'playing' && state.outcome === null
}

/** True while its time may pass. */
export function isRunning(entry: PlaybackEntry): boolean {
  return isPlaying(entry) && entry.playhead.pauses.size === 0
}

export function sceneNameOf({ kind, id }: PlaybackRequest): string {
  return `${kind}:${id}`
}

export function isSkippable({ request }: PlaybackEntry, { completed }: Player): boolean {
  return request.foreground && (request.skippable === 'seen' ? completed.has(sceneNameOf(request)) : request.skippable)
}
