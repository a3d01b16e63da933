import type { Rig, RigRole } from '../../rig/port.js'
import type { Sequence } from '../../sequence/types.js'
import type { Loader, Media, OnProgress } from '../loader-port.js'
import type { ContentPack, LanguageDefinition } from '../pack.js'
import type { StoryEngine, StoryScript } from '../story/port.js'
import type { Language } from '../strings/language.js'
import type { FetchOptions } from './http.js'

/**
 * Makes a game's own kind of rig. `signal` aborts once it is no longer wanted, and a rig that comes later is disposed.
 * A scene waits for as long as `onProgress` hears of more.
 */
export type RigKind = (url: string, role: RigRole, signal: AbortSignal, onProgress: OnProgress) => Promise<Rig>

export interface LoaderOptions {
  /** The URL of the pack's file, or of its folder with a final `/`. Default: the page's folder. */
  readonly baseUrl?: string | URL
  /**
   * Supplies a text file, by its path from the pack: from a disk, an archive or an editor's unsaved work.
   * Where it gives undefined, the file is fetched. It is asked again on every load.
   */
  readonly readText?: (path: string) => string | undefined | Promise<string | undefined>
  /** A game's own kinds of rig, by the end of the file's name, such as `.glb`. The longest match wins. */
  readonly rigKinds?: Readonly<Record<string, RigKind>>
  /** How much memory may go to files that nothing uses any more, in case they are wanted again. Default: 64 MB. */
  readonly cacheBytes?: number
}

/** What `createLoader` and `loadPack` make: a loader with every optional part. */
export interface PackLoader extends Required<Loader> {
  readonly media: Required<Media>
}

/** The two things that an instance needs. */
export interface LoadedPack {
  readonly content: ContentPack
  readonly loader: PackLoader
}

export type FetchText = (path: string, mostBytes?: number) => Promise<string>

/** A rig's files, read and checked. Each load makes a rig of its own from it. */
export interface RigTemplate {
  readonly images: readonly string[]
  /** `images` is empty where nothing decodes them. */
  create(images: ReadonlyMap<string, unknown>): Rig
}

/** Turns files into values. A pack's sources and its build each have their own. */
export interface Formats {
  fetchText(url: string, file: string, options: FetchOptions): Promise<string>
  sequence(path: string, read: FetchText, files?: Readonly<Record<string, string>>): Promise<Sequence>
  rig(path: string, read: FetchText, role: RigRole): Promise<RigTemplate>
  story(path: string, read: FetchText, engine: StoryEngine): Promise<StoryScript>
  language(id: string, path: string, read: FetchText): Promise<Language>
  inlineLanguage(definition: LanguageDefinition): Language
  /** Moves to a newer build, if one has been deployed, and says whether it did. Never rejects. */
  renew?(): Promise<boolean>
  /** Where a file lies, if not at its path. */
  placeOf?(path: string): string | undefined
}
