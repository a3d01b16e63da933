import type { Rig, RigRole } from '../rig/port.js'
import type { Sequence } from '../sequence/types.js'
import type { LanguageDefinition } from './pack.js'
import type { StoryEngine, StoryScript } from './story/port.js'
import type { Language } from './strings/language.js'

/** A load that is polled, so that no promise ever touches the world. */
export interface Load<Value> {
  readonly status: 'pending' | 'done' | 'failed'
  /** Set once `done`. */
  readonly value: Value | undefined
  /** Set once `failed`: the file, the place and the cause. */
  readonly error: string | undefined
  /** How much has arrived, 0 to 1, where the loader can tell. */
  readonly progress?: number
  /** The bytes so far, of the file and all that it needs. Each change restarts the deadline of a scene that waits. */
  readonly received?: number
  /** Gives up the load, or frees what it loaded. Calling it again does nothing. */
  release(): void
}

export type MediaKind = 'image' | 'sound' | 'video'

/** What an adapter can teach a loader to load. Music is a sound that is fetched, and left for its player to decode. */
export type ProvidedKind = MediaKind | 'music'

/** Reports how much of a file has arrived, 0 to 1, with its size and the bytes so far where those are known. */
export type OnProgress = (share: number, totalBytes?: number, receivedBytes?: number) => void

export interface MediaLease {
  readonly value: Promise<unknown>
  /** What the value costs in memory, read once it is there. Only a lease that says so is cached past its last use. */
  readonly bytes?: number
  release(): void
}

/** Decodes one file for as long as the returned lease is not released. */
export type MediaProvider = (url: string, onProgress?: OnProgress) => MediaLease

/** Lets the adapters teach a loader to decode what only they can. A kind with no provider loads as nothing. */
export interface Media {
  url(path: string): string
  /** Returns a function that withdraws the provider. */
  provide(kind: ProvidedKind, provider: MediaProvider): () => void
  /** Calls back when a file is invalidated, with no path if all were. Returns a function that stops that. */
  onChange?(listener: (path?: string) => void): () => void
  /** Says that a `url` has failed. If a newer build has taken its place, the loader moves to it and calls `onChange`. */
  recheck?(): void
}

/** Where an instance gets its files. Paths are relative to the pack. */
export interface Loader {
  /** `files` is a language's own subtitle files, by the file that each replaces. */
  sequence(path: string, files?: Readonly<Record<string, string>>): Load<Sequence>
  /** Each load makes a rig of its own, images included, and disposes of it on release. */
  rig(path: string, role: RigRole): Load<Rig>
  /** `fallbacks` are tried in order where the browser cannot play `path`. A value's `duration` times a spoken line. */
  sound(path: string, fallbacks?: readonly string[]): Load<unknown>
  /** Fetches a track that a story will soon play, and does not decode it. */
  music?(path: string): Load<unknown>
  video?(path: string, fallbacks?: readonly string[]): Load<unknown>
  story?(path: string, engine: StoryEngine): Load<StoryScript>
  /** `entry` is the pack's, under `languages`: a file's path, or the language itself. */
  language?(id: string, entry: string | LanguageDefinition): Load<Language>
  /** Says that a file has changed, or with no path that any may have. Later loads read it afresh, under a new URL. */
  invalidate?(path?: string): void
  /** The Pixi and audio adapters need this. */
  readonly media?: Media
}
