import type { CutsceneDefinition, ExitStyle } from '../assets/pack.js'
import { TAG_PATTERN } from '../common/tags.js'
import { defineComponent, type Row } from './define.js'
import { type Check, isFlag, isName, isText, isTime, listOf, oneOf, orNull } from './saved-fields.js'

// A scene is an entity with a PlaybackRequest, a PlaybackState, a Cast and the component of its runner.

export type Phase = 'waiting' | 'loading' | 'parked' | 'playing' | 'fadingOut' | 'blendingOut'
export type Outcome = 'completed' | 'skipped' | 'aborted' | 'failed' | 'seen'

export const isOutcome: Check = oneOf('completed', 'skipped', 'aborted', 'failed', 'seen')

/** What was asked for. */
export interface PlaybackRequest extends Row {
  /** Rises with each request. */
  readonly serial: number
  /** For messages, events and saves. What an intro or a rehearsal does differently is in its other components. */
  readonly kind: 'intro' | 'cutscene' | 'rehearsal'
  /** The level's id for an intro, else the cutscene's. */
  readonly id: string
  readonly key: string | null
  /** The reason of every hold that the scene takes. */
  readonly tag: string
  /** Says which runner plays it, and what. */
  readonly definition: CutsceneDefinition
  /** The file of its sequence or story, else its id. */
  readonly path: string
  readonly holds: readonly string[]
  /** True when it holds input. */
  readonly foreground: boolean
  /** Where scenes drive the same thing, the highest wins. */
  readonly rank: number
  /** Under `stay` it stands on its last frame until it is stopped. */
  readonly exit: ExitStyle | 'stay'
  readonly loop: boolean
  readonly skippable: boolean | 'seen'
  /** Whether an arrival runs it on to its end, where it would otherwise cut it off. */
  readonly runsOn: boolean
}

export interface PlaybackState extends Row {
  phase: Phase
  /** Seconds of waiting and loading that count towards the deadline. */
  waited: number
  rate: number
  readonly pauses: Set<string>
  /** False until the first tick that is playing and not paused, and again after a seek. */
  rolling: boolean
  /** The scene's seconds that pass in this round of the tick. */
  step: number
  /** The seconds that pass on its first frame, where another runner has left it a part of the tick. */
  headStart: number
  /** The scene's seconds since it reached its end. */
  overrun: number
  /** The signals that have come, and that no wait has used yet. */
  signals: readonly string[]
  /** True when the game counts on its effects before it plays: a story started it, or a save has it under way. */
  owed: boolean
  /** True when a `play` has taken it up from its bookmark. */
  playedAgain: boolean
  /** True once its runner has reached the end. */
  finished: boolean
  /** True once the last of its effects has gone to the game. */
  handedOver: boolean
  /** Set when it is to be torn down. */
  outcome: Outcome | null
  cause: string | null
  /** True when its own exit has made the teardown safe to watch. */
  endsInView: boolean
}

/** On a scene that waits and loads. */
export interface PlaybackLoad extends Row {
  /** The bytes that had come at the last look. More of them put the deadline off. */
  received: number
}

/** On a scene that cannot play without a pawn. */
export interface NeedsPawn extends Row {
  /** True when it asks for no file until it has one. */
  readonly beforeLoading: boolean
}

/** Why the player does not see what happens: a skip, or leaving the level. */
export type Haste = 'skip' | 'leave'

/** On a scene that nobody is to watch. Once loaded, it is run to its end at once. */
export interface Hurried extends Row {
  readonly why: Haste
}

/** On a scene that is easing to the game's live values. */
export interface ExitBlend extends Row {
  elapsed: number
  readonly seconds: number
  /** How far it has eased, 0 to 1. */
  share: number
  /** False until the tick that starts the blend has run. */
  moving: boolean
}

/** Keeps a cutscene's files loaded. Its next play takes this entity over. */
export interface Preload extends Row {
  readonly id: string
}

/** The runner that waits for the game's signal. */
export interface Wait extends Row {
  readonly signal: string
  /** Null when the writer set none. */
  readonly timeout: number | null
  waited: number
}

export const PlaybackRequest = defineComponent<PlaybackRequest>('PlaybackRequest', {
  keysOf: ({ kind, id, key }) => [requestKey(kind, id, key)],
  saved: {
    kind: oneOf('intro', 'cutscene'),
    id: isText,
    key: isName,
    tag: (tag) => typeof tag === 'string' && TAG_PATTERN.test(tag) && tag !== 'gameplay' && tag !== 'system',
    // The rest is as the pack has it at the restore.
    serial: null,
    definition: null,
    path: null,
    holds: null,
    foreground: null,
    rank: null,
    exit: null,
    loop: null,
    skippable: null,
    runsOn: null,
  },
})

export function requestKey(kind: string, id: string, key: string | null): string {
  return `${kind}:${id}\n${key ?? ''}`
}

export const PlaybackState = defineComponent<PlaybackState>('PlaybackState', {
  saved: {
    rate: (rate) => isTime(rate) && rate !== 0,
    signals: listOf(isText),
    owed: isFlag,
    finished: isFlag,
    handedOver: isFlag,
    outcome: orNull(isOutcome),
    cause: isName,
    phase: null,
    playedAgain: null,
    waited: null,
    pauses: null,
    rolling: null,
    step: null,
    headStart: null,
    overrun: null,
    endsInView: null,
  },
})

export const PlaybackLoad = defineComponent<PlaybackLoad>('PlaybackLoad')
export const NeedsPawn = defineComponent<NeedsPawn>('NeedsPawn')
export const Hurried = defineComponent<Hurried>('Hurried', { saved: { why: oneOf('skip', 'leave') } })
export const ExitBlend = defineComponent<ExitBlend>('ExitBlend')
export const Preload = defineComponent<Preload>('Preload', { keysOf: ({ id }) => [id] })
export const Wait = defineComponent<Wait>('Wait', {
  saved: { signal: isText, timeout: orNull(isTime), waited: isTime },
})

/** On a scene that has given the game back for a time, as for a fight. */
export interface Aside extends Row {
  /** True once it wants its holds again. */
  returning: boolean
}

export const Aside = defineComponent<Aside>('Aside')
/** On a scene that an arrival leaves alone. It goes on once the loading screen is down. */
export const OutlastsArrival = defineComponent('OutlastsArrival')
/** On a scene whose outcome is settled, until its teardown. */
export const Ending = defineComponent('Ending')
