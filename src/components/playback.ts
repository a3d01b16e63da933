import type { Load } from '../assets/loader-port.js'
import type { Rig } from '../rig/port.js'
import type { BindingPose, Sequence, SequencePose, SequenceSound } from '../sequence/types.js'
import type { Row } from './table.js'

export type Phase = 'waiting' | 'loading' | 'parked' | 'playing' | 'fadingOut'
export type Outcome = 'completed' | 'skipped' | 'aborted' | 'failed'

/** A wish to play: a level's intro or a cutscene. */
export interface PlaybackRequest {
  readonly kind: 'intro' | 'cutscene'
  /** The level's id for an intro, else the cutscene's. */
  readonly id: string
  /** The reason of every hold that the playback takes. */
  readonly tag: string
  readonly path: string
  readonly skippable: boolean
}

/** A file that a playback loads. `load` is null once it failed or was given up on. */
export interface Needed<Value> {
  readonly path: string
  load: Load<Value> | null
}

export interface PlaybackSound extends SequenceSound, Needed<unknown> {}

export interface PlaybackRig extends Needed<Rig> {
  readonly binding: string
  /** The loadout that the proxy wears. Null for a prop. */
  readonly loadout: string | null
}

/** The one intro or cutscene that runs. Its entity carries its holds, so removing the entity is the teardown. */
export interface IntroPlayback extends Row, PlaybackRequest {
  phase: Phase
  /** Sequence time, in seconds. */
  time: number
  /** Seconds since the last frame was reached. Sounds run on through the fade-out, at `time + overrun`. */
  overrun: number
  rate: number
  readonly pauses: Set<string>
  /** @internal Seconds counted towards the deadline. */
  waited: number
  /** False until the first tick that is playing and not paused, and again after a seek. */
  rolling: boolean
  /** @internal */
  sequenceLoad: Load<Sequence> | null
  sequence: Sequence | null
  /** Null until parked. */
  pose: SequencePose | null
  sounds: PlaybackSound[]
  /** @internal */
  rigs: PlaybackRig[]
  /** @internal The first cue ahead of the playhead. */
  nextCue: number
  /** @internal The indices of the cues that have fired. */
  readonly firedCues: Set<number>
  /** @internal The bindings that have been reported as missing. */
  readonly missing: Set<string>
  /** @internal Set when the playback is to be torn down on this tick. */
  outcome: Outcome | null
  /** @internal */
  cause: string | undefined
}

/** A cutscene that waits for the running playback to end. */
export interface QueuedCutscene extends Row, PlaybackRequest {}

/** A rig that a playback spawned: the player's proxy or a prop. */
export interface Actor extends Row {
  readonly binding: string
  readonly loadout: string | null
  readonly rig: Rig
}

/** The name by which sequences know a host's entity. */
export interface Binding extends Row {
  readonly name: string
}

/** A sequence's values for the entity. Renderers prefer them to the host's own. */
export interface Override extends Row {
  readonly values: BindingPose
}
