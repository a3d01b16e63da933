import { posix } from 'node:path'
import type { Fault } from '../../../assets/fault.js'
import { resolvePath } from '../../../assets/paths.js'
import { MAX_FILE_BYTES } from '../../../assets/text.js'
import { endsWithAny } from '../../../assets/validate/file-graph.js'
import { mediaKindNamed } from '../../../assets/validate/media-kind.js'
import type { Compiled } from './compile.js'
import { matching, mentionedBy, mentionsIn, type Wanted } from './mentions.js'
import type { PackFolder } from './pack-folder.js'

/** What a game loads of a pack's folder. */
export interface Contents {
  readonly compiled: Compiled
  /** Files that the game asks for by itself, and that it needs as they are. */
  readonly own: ReadonlySet<string>
  /** Each of the game's own kinds of rig, with the files that it needs beside it. */
  readonly models: ReadonlyMap<string, readonly string[]>
  /** The files that were compiled, or read for that. */
  readonly sources: ReadonlySet<string>
  /** The faults of files that are wanted and could not be compiled. */
  readonly faults: ReadonlyMap<string, Fault>
}

const NEEDS = { sequence: 'sequence', story: 'story', rig: 'prop', sheet: 'prop' } as const
/** What a model's loader asks for under the model's own name, as Spine's does its atlas. */
const COMPANION = /^\.(atlas(\.txt)?|bin|json|mtl)$/i
const STORY_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*TODO\b.*/gm

/** Finds all that the pack leads to, and that the `wanted` files do. */
export function contentsOf(folder: PackFolder, wanted: Wanted): Contents {
  const { compiled } = folder
  const own = new Set<string>()
  const sources = new Set(folder.named)
  const faults = new Map<string, Fault>()
  const undecided = new Set(folder.files)

  function compileSpare(path: string): void {
    if (endsWithAny(path, folder.options.rigKinds ?? [])) compiled.add(path, 'prop')
    if (compiled.ownRigs.has(path)) return
    const kind = folder.kindOf(path)
    if (!kind || kind === 'scenario') return
    const report = folder.validate(path)
    if (report.faults.length > 0) return void faults.set(path, report.faults[0])
    if (kind === 'pack' || kind === 'language') return void sources.add(path)
    for (const file of report.files) sources.add(file)
    compiled.add(path, NEEDS[kind])
  }

  /** A game may draw a sheet, or show subtitles, by itself too. It has no use for the source of anything else. */
  const isOfUse = (path: string): boolean =>
    !sources.has(path) ||
    compiled.media.has(path) ||
    compiled.ownRigs.has(path) ||
    mediaKindNamed(path) !== undefined ||
    /\.(vtt|srt)$/i.test(path) ||
    folder.kindOf(path) === 'sheet'

  function take(isWanted: Wanted): void {
    const paths = [...undecided].filter((path) => !path.startsWith('../') && isWanted(path))
    for (const path of paths) undecided.delete(path)
    for (const path of paths) if (!sources.has(path)) compileSpare(path)
    const kept = paths.filter(isOfUse)
    for (const path of kept) own.add(path)
    // A map names its tileset, and an atlas its picture.
    if (kept.length > 0)
      take(
        mentionedBy(
          kept.map((path) => textIn(folder, path)),
          folder.files,
        ),
      )
  }

  take(wanted)
  for (const path of mediaNamedInText(folder, compiled)) compiled.media.add(path)
  const models = new Map(Array.from(compiled.ownRigs, (path) => [path, filesOfModel(folder, path, own)]))
  return { compiled, own, models, sources, faults }
}

/** As much of a file as could name others. A .glb starts with its JSON. */
function textIn(folder: PackFolder, path: string): string {
  if (mediaKindNamed(path) && !/\.svg$/i.test(path)) return ''
  return folder.read(path).subarray(0, MAX_FILE_BYTES).toString()
}

/** The files of some kinds that a text names from `file`, or from the pack. */
function namedBy(folder: PackFolder, file: string, text: string, isOfKind: Wanted): string[] {
  const paths = [...mentionsIn(text, isOfKind)].flatMap((mention) => [
    resolvePath(file, mention),
    resolvePath('', mention),
  ])
  const patterns = paths.filter((path) => path.includes('*'))
  const computed = patterns.length > 0 ? folder.files.filter(matching(patterns)) : []
  return [...new Set(paths)]
    .filter((path) => folder.has(path))
    .concat(computed)
    .filter(isOfKind)
}

/** Such as the file of a story's `>>> sound`, or one in a cue's payload. */
function mediaNamedInText(folder: PackFolder, { storyTexts, sequences }: Compiled): string[] {
  return [
    ...Array.from(storyTexts, ([path, text]) => [path, text.replace(STORY_COMMENT, '')]),
    ...Array.from(sequences, ([path, { cues }]) => [path, JSON.stringify(cues)]),
  ].flatMap(([file, text]) => namedBy(folder, file, text, (path) => !!mediaKindNamed(path)))
}

function filesOfModel(folder: PackFolder, model: string, own: ReadonlySet<string>): string[] {
  const stem = posix.join(posix.dirname(model), posix.basename(model).replace(/\..*/, ''))
  const isCompanion = (path: string): boolean =>
    path.startsWith(`${stem}.`) && (COMPANION.test(path.slice(stem.length)) || own.has(path) || !!mediaKindNamed(path))
  const files = new Set([model, ...folder.files.filter(isCompanion)])
  for (const file of files) {
    // glTF spells its paths as URLs.
    const text = textIn(folder, file).replace(/(%[\da-f]{2})+/gi, unescapeUrl)
    for (const path of namedBy(folder, file, text, isPartOfModel)) files.add(path)
  }
  return [...files]
}

/** An exporter may also note the file that it worked from, which is not one to publish. */
const isPartOfModel: Wanted = (path) =>
  mediaKindNamed(path) === 'image' || /\.(bin|mtl|ktx2?|basis|dds|tga|hdr)$/i.test(path)
const unescapeUrl = (escaped: string): string => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString()
