import type { ContentPack } from '../pack.js'
import type { RigSource } from '../rig/source.js'

/** The version of a build's files. A loader reads only its own, since a build is made afresh with each release. */
export const BUILD_VERSION = 1

/** What stands in for a pack's file once it is built. Every path is relative to the pack. */
export interface Manifest {
  readonly built: number
  readonly content: ContentPack
  /** Each table gives the built file, by the path of its source. */
  readonly sequences: Readonly<Record<string, string>>
  readonly stories: Readonly<Record<string, string>>
  /** The file holds a `FlatRig`, or the `RigSource` of one that draws from a sheet. A picture needs no file. */
  readonly rigs: Readonly<Record<string, string | RigSource>>
  /** The copies of pictures and sounds that lay outside the pack's folder. */
  readonly moved: Readonly<Record<string, string>>
}

/** `content.json` is built as `content.built.json`, with its other files in `content.built/`. */
export function builtStem(packName: string): string {
  return `${packName.replace(/(\.built)?\.jsonc?$/i, '')}.built`
}
