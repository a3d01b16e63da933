import type { FlatSubtitles } from '../../sequence/flat.js'
import type { ContentPack } from '../pack.js'
import type { RigSource } from '../rig/source.js'
import type { Language } from '../strings/language.js'

/** The version of a build's files. A loader reads only its own, since a build is made afresh with each release. */
export const BUILD_VERSION = 2

type Table<Value> = Readonly<Record<string, Value>>

/** What stands in for a pack's file once it is built. Every path is relative to the pack. */
export interface Manifest {
  readonly built: number
  /** A hash of all the rest. */
  readonly id: string
  readonly content: ContentPack
  /** Each table gives the built file, by the path of its source. */
  readonly sequences: Table<string>
  readonly stories: Table<string>
  /** By story. The file holds `BuiltVoices`. */
  readonly voices: Table<string>
  /** The file holds a `FlatRig`, or the `RigSource` of one that draws from a sheet. A picture needs no file. */
  readonly rigs: Table<string | RigSource>
  /** By id. The file holds a `BuiltLanguage`. */
  readonly languages: Table<string>
  /** The hash of each file that is served as it is. See `copyOf`. */
  readonly media: Table<string>
}

/** The pack's own voices for one story's lines. All of a game's would outweigh the rest of its manifest many times. */
export interface BuiltVoices {
  readonly voices: NonNullable<ContentPack['voices']>
  readonly media: Table<string>
}

export interface BuiltLanguage {
  readonly language: Language
  /** The hashes of its voices, which only those who choose it need. */
  readonly media: Table<string>
  /** The lines of its own subtitle files, by a sequence's built file, for each entry of that one's `subtitles`. */
  readonly replacements: Table<readonly NonNullable<FlatSubtitles['replacements']>[]>
}

/** `content.json` is built as `content.built.json`, with its other files in `content.built/`. */
export function builtStem(packName: string): string {
  return `${packName.replace(/(\.built)?\.jsonc?$/i, '')}.built`
}

/** Where a build puts a file that it copies. It keeps its name and folders, so that a model still finds its textures. */
export function copyOf(stem: string, hash: string, path: string): string {
  return `${stem}/${hash}/${path.replace(/^(\.\.\/)+/, '')}`
}
