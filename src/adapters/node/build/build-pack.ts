import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename, dirname, posix, relative, resolve } from 'node:path'
import { BUILD_VERSION, builtStem, type Manifest } from '../../../assets/built/manifest.js'
import { readDocument } from '../../../assets/document.js'
import { ContentError, type Fault } from '../../../assets/fault.js'
import { parsePack } from '../../../assets/pack-read.js'
import type { FlatRig } from '../../../assets/rig/load.js'
import type { RigSource } from '../../../assets/rig/source.js'
import { fileError } from '../../../assets/text.js'
import { endsWithAny } from '../../../assets/validate/file-graph.js'
import { kindOf } from '../../../assets/validate/file-kind.js'
import type { ValidateOptions } from '../../../assets/validate/index.js'
import { describeMedia, mediaKindNamed } from '../../../assets/validate/media-kind.js'
import { diskSource, toPosix } from '../disk.js'
import { validateOnDisk } from '../validate.js'
import { compilePack } from './compile.js'
import { filesUnder } from './files-under.js'

export interface BuildOptions extends Pick<ValidateOptions, 'rigKinds' | 'storyKinds'> {
  /** Absolute folders that hold no content, such as the one that the build goes to. */
  readonly skipped?: readonly string[]
}

/** Every path in it is relative to the pack's folder. */
export interface PackBuild {
  /** The files to write. The manifest comes last, so that it never names a file that is not there yet. */
  readonly written: ReadonlyMap<string, string | Uint8Array>
  /** The pictures, sounds, videos and host's own rigs, which are served as they are. */
  readonly copied: readonly string[]
  /** The files that the pack names, and its own. */
  readonly sources: readonly string[]
  readonly uses: { readonly rigFiles: boolean; readonly sheetsOrPictures: boolean }
  readonly warnings: readonly Fault[]
}

const stemOf = (path: string): string => path.replace(/\.[^/]*$/, '')
const isFlat = (rig: FlatRig | RigSource): rig is FlatRig => 'parts' in rig
const spellTypedArrays = (_: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? [...(value as Float64Array)] : value
const isOutside = (path: string): boolean => path.startsWith('../')

/** Validates a pack and compiles it, writing nothing. Throws a `ContentError` with every fault. */
export function buildPack(packFile: string, options: BuildOptions = {}): PackBuild {
  const report = validateOnDisk([toPosix(packFile)], diskSource(), options)
  if (report.faults.length > 0) throw new ContentError(report.faults)
  const [folder, name] = [dirname(resolve(packFile)), basename(packFile)]
  const source = diskSource(folder)
  const text = source.readText(name)
  if (kindOf(readDocument(text, name).data) !== 'pack') throw fileError(packFile, 'this is not a pack')
  const content = parsePack(text, name)
  const sources = report.files.map((file) => toPosix(relative(folder, file)))
  const named = new Set(sources)
  const others = filesUnder(folder, options.skipped ?? []).filter((path) => !named.has(path))
  const spare = others.filter((path) => /\.jsonc?$/i.test(path))
  const { sequences, stories, rigs } = compilePack(content, spare, source.readText, options)

  const written = new Map<string, string | Uint8Array>()
  /** A name that changes with its content can be cached for good. */
  function write(path: string, data: string | Uint8Array, ending = '.json'): string {
    const hash = createHash('sha256').update(data).digest('hex').slice(0, 10)
    const file = `${builtStem(name)}/${posix.basename(stemOf(path)).replace(/[^\w-]+/g, '_')}.${hash}${ending}`
    written.set(file, data)
    return file
  }
  const table = <From, To>(
    from: Iterable<readonly [string, From]>,
    to: (path: string, value: From) => To,
  ): Record<string, To> => Object.fromEntries(Array.from(from, ([path, value]) => [path, to(path, value)]))

  // A host's own rig may come with files of the same name, as Spine's atlas and glTF's buffer do.
  const ownRigs = new Set(sources.filter((path) => endsWithAny(path, options.rigKinds ?? [])).map(stemOf))
  const served = [
    ...sources.filter((path) => ownRigs.has(stemOf(path)) || describeMedia(source.readStart(path))),
    ...others.filter((path) => ownRigs.has(stemOf(path)) || mediaKindNamed(path)),
  ]
  const manifest: Manifest = {
    built: BUILD_VERSION,
    content,
    sequences: table(sequences, write),
    stories: table(stories, write),
    rigs: table(rigs, (path, rig) =>
      isFlat(rig) || rig.sheet ? write(path, JSON.stringify(rig, spellTypedArrays)) : rig,
    ),
    moved: table(
      served.filter(isOutside).map((path) => [path, readFileSync(resolve(folder, path))] as const),
      (path, bytes) => write(path, bytes, posix.extname(path)),
    ),
  }
  written.set(`${builtStem(name)}.json`, JSON.stringify(manifest))
  return {
    written,
    copied: served.filter((path) => !isOutside(path)),
    sources,
    uses: { rigFiles: [...rigs.values()].some(isFlat), sheetsOrPictures: ![...rigs.values()].every(isFlat) },
    warnings: report.warnings,
  }
}
