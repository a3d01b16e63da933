import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import {
  BUILD_VERSION,
  type BuiltLanguage,
  type BuiltVoices,
  builtStem,
  copyOf,
  type Manifest,
} from '../../../assets/built/manifest.js'
import type { Fault } from '../../../assets/fault.js'
import { resolvePath } from '../../../assets/paths.js'
import type { FlatRig } from '../../../assets/rig/load.js'
import type { RigSource } from '../../../assets/rig/source.js'
import type { Language } from '../../../assets/strings/language.js'
import { endsWithAny } from '../../../assets/validate/file-graph.js'
import { mediaKindNamed } from '../../../assets/validate/media-kind.js'
import { contentsOf } from './contents.js'
import { matching, type Wanted } from './mentions.js'
import type { PackFolder } from './pack-folder.js'
import { splitVoices, type Voices } from './voices.js'
import { withoutMeta } from './without-meta.js'

export interface BuildOptions {
  /** Files, folders or patterns to publish though the pack does not name them. */
  readonly include?: readonly string[]
  /** Keeps the pack's `meta` fields, for a game that reads them. */
  readonly keepMeta?: boolean
  /** The files that the game's code names. With it, those and the included ones stay where they are, as `own`. */
  readonly mentioned?: Wanted
}

/** Every path in it is relative to the pack's folder. */
export interface PackBuild {
  /** The files to write. The manifest comes last, so that it never names a file that is not there yet. */
  readonly written: ReadonlyMap<string, string | Uint8Array>
  /** The source of each file to copy, by where it goes. */
  readonly copied: ReadonlyMap<string, string>
  /** The files to serve at their own paths. */
  readonly own: ReadonlySet<string>
  /** The files of the folder that nothing loads. */
  readonly leftOut: readonly string[]
  /** The files that were compiled, and are not published themselves. */
  readonly compiled: readonly string[]
  readonly metaLeftOut: boolean
  readonly warnings: readonly Fault[]
}

const HASH_LENGTH = 10
/** The name of each file and folder that a build puts in its own folder. */
export const BUILT_NAME = new RegExp(`^([\\w-]*\\.)?[\\da-f]{${HASH_LENGTH}}(\\.\\w+)?$`)

function hashOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part)
  return hash.digest('hex').slice(0, HASH_LENGTH)
}

const filesOf = (voices: Voices = {}): string[] =>
  Object.values(voices)
    .flat()
    .map((path) => resolvePath('', path))
const isFlat = (rig: FlatRig | RigSource): rig is FlatRig => 'parts' in rig
const spellTypedArrays = (_: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? [...(value as Float64Array)] : value

function tableOf<From, To>(from: Iterable<readonly [string, From]>, to: (key: string, value: From) => To) {
  return Object.fromEntries(Array.from(from, ([key, value]) => [key, to(key, value)]))
}

/**
 * Compiles a pack, writing nothing. Every name but the manifest's changes with its content, so a cache may keep the
 * file for good, and can never give one build the file of another.
 */
export function buildPack(folder: PackFolder, { include = [], keepMeta, mentioned }: BuildOptions = {}): PackBuild {
  const included = matching(include)
  const contents = contentsOf(folder, (path) => included(path) || (mentioned?.(path) ?? false))
  const { compiled, models, sources } = contents
  const stem = builtStem(folder.name)
  const written = new Map<string, string | Uint8Array>()
  const copied = new Map<string, string>()

  function write(name: string, data: string): string {
    const file = `${stem}/${posix.parse(name).name.replace(/[^\w-]+/g, '_')}.${hashOf([data])}.json`
    written.set(file, data)
    return file
  }

  /** Copies files that find each other by their paths, and gives each with the hash of them all. */
  function copy(paths: readonly string[]): [path: string, hash: string][] {
    const hash = hashOf(paths.map((path) => folder.read(path)))
    for (const path of paths) copied.set(copyOf(stem, hash, path), path)
    return paths.map((path) => [path, hash])
  }
  const copyEach = (paths: Iterable<string>): [string, string][] => [...new Set(paths)].flatMap((path) => copy([path]))

  const sequences = tableOf(compiled.sequences, (path, flat) =>
    write(path, JSON.stringify({ ...flat, subtitles: flat.subtitles.map(({ lines, file }) => ({ lines, file })) })),
  )

  function writeLanguage(id: string, language: Language): string {
    const media = Object.fromEntries(copyEach(filesOf(language.voices)))
    const replacements = Array.from(compiled.sequences, ([path, { subtitles }]) => {
      const own = subtitles.map(({ replacements = [] }) =>
        replacements.filter(([from, to]) => language.files?.[from] === to),
      )
      return own.some((entries) => entries.length > 0) ? [[sequences[path], own] as const] : []
    })
    const built: BuiltLanguage = { language, media, replacements: Object.fromEntries(replacements.flat()) }
    return write(id, JSON.stringify(built))
  }

  function writeVoices(story: string, voices: Voices): string {
    const built: BuiltVoices = { voices, media: Object.fromEntries(copyEach(filesOf(voices))) }
    return write(`${posix.parse(story).name}-voices`, JSON.stringify(built))
  }

  const inkStories = [...compiled.stories].filter(([path]) => !endsWithAny(path, folder.options.storyKinds ?? []))
  const voices = splitVoices(folder.content, inkStories)
  const own = mentioned ? contents.own : new Set<string>()
  const single = [...compiled.media, ...contents.own].filter((path) => compiled.media.has(path) || !own.has(path))
  const languages = tableOf(compiled.languages, writeLanguage)
  // Each language is known by its id alone, so that an open game finds it in the next build too.
  const split = {
    ...folder.content,
    ...(folder.content.voices && { voices: voices.rest }),
    ...(folder.content.languages && { languages: tableOf(compiled.languages, (id) => id) }),
  }
  const content = keepMeta ? split : withoutMeta(split)
  const tables = {
    content,
    languages,
    sequences,
    stories: tableOf(compiled.stories, write),
    voices: tableOf(voices.byStory, writeVoices),
    rigs: tableOf(compiled.rigs, (path, rig) =>
      isFlat(rig) || rig.sheet ? write(path, JSON.stringify(rig, spellTypedArrays)) : rig,
    ),
    media: Object.fromEntries([
      ...copyEach(single.filter((path) => !models.has(path))),
      ...copyEach(filesOf(voices.rest)),
      ...[...models.values()].flatMap(copy),
    ]),
  }
  const manifest: Manifest = { built: BUILD_VERSION, id: hashOf([JSON.stringify(tables)]), ...tables }
  written.set(`${stem}.json`, JSON.stringify(manifest))

  const published = new Set([...copied.values(), ...own])
  const unpublished = folder.files.filter((path) => !published.has(path))
  const isCompiled = (path: string): boolean => sources.has(path) && !mediaKindNamed(path)
  const uncompiled = [...contents.faults].filter(([path]) => included(path))
  return {
    written,
    copied,
    own,
    leftOut: unpublished.filter((path) => !isCompiled(path)),
    compiled: unpublished.filter(isCompiled),
    metaLeftOut:
      JSON.stringify(content) !== JSON.stringify({ ...split, $schema: keepMeta ? split.$schema : undefined }),
    warnings: [
      ...uncompiled.map(([path, fault]) => ({ ...fault, cause: `${path} is copied, not compiled: ${fault.cause}` })),
      ...include.flatMap((pattern) => {
        const cause = `no file in the pack's folder matches ${JSON.stringify(pattern)}, which is to be included`
        return folder.files.some(matching([pattern])) ? [] : [{ file: folder.name, place: '', cause }]
      }),
    ],
  }
}
