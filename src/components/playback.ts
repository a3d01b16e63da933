import type { ExitStyle } from '../assets/pack.js'
import type { Place, SequenceWait } from '../sequence/types.js'
import type { Row } from './table.js'

export type Phase = 'waiting' | 'loading' | 'parked' | 'playing' | 'fadingOut' | 'blendingOut'
export type Outcome = 'completed' | 'skipped' | 'aborted' | 'failed'

/** What was asked for. An intro and a cutscene differ in nothing but these values. */
export interface PlaybackRequest extends Row {
  /** Rises with each request. */
  readonly serial: number
  /** A rehearsal is a tool's preview, which the game never hears of. */
  readonly kind: 'intro' | 'cutscene' | 'rehearsal'
  /** The level's id for an intro, else the cutscene's. */
  readonly id: string
  readonly key: string | null
  /** The reason of every hold that the playback takes. */
  readonly tag: string
  /** The file of its sequence, or of its story. */
  readonly path: string
  /** Set for a conversation, which plays as a sequence of this one wait. */
  readonly conversation: SequenceWait | null
  readonly holds: readonly string[]
  /** True when it holds input. */
  readonly foreground: boolean
  readonly exit: ExitStyle
  readonly loop: boolean
  readonly skippable: boolean | 'seen'
}

export interface PlaybackState extends Row {
  phase: Phase
  /** Seconds of waiting and loading that count towards the deadline. */
  waited: number
  /** True once the last frame has been reached. */
  finished: boolean
  /** True once its skip cues and kept values have gone to the host. */
  handedOver: boolean
  /** Set when it is to be torn down. */
  outcome: Outcome | null
  cause: string | null
  /** True when its own exit has made the teardown safe to watch. */
  endsInView: boolean
}

export interface Playhead extends Row {
  /** Sequence time, in seconds. */
  time: number
  rate: number
  /** Where this tick is taking it. */
  goal: number
  /** The time of the next cue, wait or end. */
  nextStop: number
  /** True while it stands short of its goal, for listeners to act at this very time. */
  interrupted: boolean
  /** False until the first tick that is playing and not paused, and again after a seek. */
  rolling: boolean
  readonly pauses: Set<string>
  /** Seconds since the last frame was reached. */
  overrun: number
  /** Seconds spent at waits, through which rigs go on idling. */
  idle: number
  lap: number
}

export interface CueCursor extends Row {
  /** The first cue, and the first wait, ahead of the playhead. */
  nextCue: number
  nextWait: number
  /** The indices of the cues that have fired in this lap. */
  readonly fired: Set<number>
  /** Whether to fire, as it starts, the skip cues before its starting time. */
  firesSkipped: boolean
  /** After a restore: a digest of the cues and waits that had been passed. */
  digest: number | null
}

/** Who plays a binding in one playback, in place of whatever is bound under that name. */
export interface CastRole {
  /** Null once it is gone, or until the host reports it again after a restore. */
  entity: number | null
  /** The name under which to look for it then. */
  alias: string | null
  /** The host's own id for it, where actors are ids. */
  readonly id: string | number | null
}

export interface Cast extends Row {
  readonly roles: Map<string, CastRole>
  /** The bindings that have been reported as missing. */
  readonly missing: Set<string>
  /** Where the sequence's marks stood when playback began. Null until then. */
  marks: Record<string, Place> | null
  /** Where each binding that a camera watches was last seen. */
  readonly lastSeen: Map<string, { x: number; y: number; z: number }>
}

/** On a playback whose playhead stands at one of its sequence's waits. */
export interface Wait extends Row {
  readonly story: string | null
  readonly knot: string | null
  readonly signal: string | null
  /** Null when it may last for ever. */
  readonly timeout: number | null
  waited: number
}

/** On a playback that is easing to the host's live values. */
export interface ExitBlend extends Row {
  elapsed: number
  readonly seconds: number
  /** False until the tick that starts the blend has run. */
  moving: boolean
}

/** Makes an entity go with the playback, or the host's hold, of that serial. */
export interface Owner extends Row {
  readonly serial: number
}

/** Keeps a cutscene's files loaded for its next play. */
export interface Preload extends Row {
  readonly id: string
}

/** The name by which sequences know an entity. */
export interface Binding extends Row {
  readonly name: string
}

/** On a host's entity that playbacks, named by their serials, were given as a binding. */
export interface Role extends Row {
  readonly serials: Set<number>
}
