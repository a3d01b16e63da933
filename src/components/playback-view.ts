import type { Load } from '../assets/loader-port.js'
import type { Rig } from '../rig/port.js'
import type { BindingPose, Sequence, SequencePose, SequenceSound, SequenceVideo } from '../sequence/types.js'
import { defineComponent, type Row } from './define.js'
import type { Outcome, Phase, PlaybackRequest } from './playback.js'

/** A file that a playback loads. `load` is null once it failed or was given up on. */
export interface Needed<Value> {
  readonly path: string
  load: Load<Value> | null
}

export interface PlaybackSound extends SequenceSound, Needed<unknown> {}

export interface PlaybackVideo extends SequenceVideo, Needed<unknown> {}

export interface PlaybackEnd {
  readonly outcome: Outcome
  /** Why it failed. */
  readonly cause?: string
}

export interface SeekOptions {
  /** Treats what a move forwards passes as a skip would, so that its effects happen. Default: false. */
  readonly fireSkipped?: boolean
}

/** One intro, cutscene or conversation: a live view of its components, and its controls. They do nothing once it has ended. */
export interface Playback<HostActor = unknown> extends Row {
  /** Rises with each request. */
  readonly serial: number
  readonly kind: PlaybackRequest['kind']
  /** The level's id for an intro, else the cutscene's. */
  readonly id: string
  readonly key: string | null
  /** The reason of every hold that it takes. */
  readonly tag: string
  /** The file of its sequence, or of its story. */
  readonly path: string
  /** The scene whose direction `play` it is a part of. */
  readonly partOf: Playback<HostActor> | null
  /** True while it waits for its `travel`, or has given the game back for a gameplay command. */
  readonly outlastsArrival: boolean
  /** True when it holds input. */
  readonly foreground: boolean
  /** Whether its `skippable` allows a skip now. */
  readonly skippable: boolean
  readonly phase: Phase
  /** Null until it ends. */
  readonly outcome: Outcome | null
  /** Sequence time, in seconds. */
  readonly time: number
  /** Seconds since the last frame was reached. Sounds run on through the exit, at `time + overrun`. */
  readonly overrun: number
  /** Seconds spent at waits. Rigs idle at `time + idle`. */
  readonly idle: number
  /** How many times it has looped. */
  readonly lap: number
  /** The speed, above 0. */
  rate: number
  readonly pauses: ReadonlySet<string>
  /** False until the first tick that is playing and not paused, and again after a seek. */
  readonly rolling: boolean
  /** True while it waits for a conversation, a signal or a direction. */
  readonly waiting: boolean
  /** Null until loaded. */
  readonly sequence: Sequence | null
  /** Null until parked. */
  readonly pose: SequencePose | null
  readonly sounds: readonly PlaybackSound[]
  readonly videos: readonly PlaybackVideo[]
  /** The files that it still waits for. */
  readonly pending: readonly string[]
  /** Seconds of waiting and loading that count towards its deadline. */
  readonly waited: number
  /** The bindings that it has reported as missing. */
  readonly missing: ReadonlySet<string>
  /** Settles at the teardown, and never rejects. */
  readonly ended: Promise<PlaybackEnd>

  pause(reason?: string): void
  resume(reason?: string): void
  /** Before it plays, this sets the time at which it starts. */
  seek(seconds: number, options?: SeekOptions): void
  setRate(rate: number): void
  /** As the player's skip: it applies to a skippable playback in the foreground. */
  skip(): void
  /** Ends it as `aborted`, and fires nothing. One that stands in a story keeps its place for the next play. */
  stop(): void
  /** Changes who plays these bindings, as after a restore. */
  bind(bindings: Readonly<Record<string, HostActor>>): void
  /** The game's actor that plays a binding. */
  actorOf(binding: string): HostActor | undefined
}

/** A rig that a scene spawned: the player's proxy or a prop. */
export interface Actor extends Row {
  readonly binding: string
  /** The loadout that the proxy wears. Null for a prop. */
  readonly loadout: string | null
  readonly rig: Rig
  readonly values: BindingPose | undefined
  readonly playback: Playback
}

export const Actor = defineComponent<Actor>('Actor', { opaque: true })

/** The proxy's last pose, and its speed in world units a second. */
export interface HandOff {
  readonly x: number
  readonly y: number
  readonly rotation: number
  readonly vx: number
  readonly vy: number
}

// Each of the next three gives the scene's handle.

/** On the one scene that has the player's input. */
export const Foreground = defineComponent<Playback>('Foreground', { opaque: true })
/** On the scenes that wait in line to be that one. */
export const QueuedCutscene = defineComponent<Playback>('QueuedCutscene', { opaque: true })
/** On a level's intro. */
export const IntroPlayback = defineComponent<Playback>('IntroPlayback', { opaque: true })
