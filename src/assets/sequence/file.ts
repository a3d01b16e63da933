import { byPosition, type JsonDocument, readDocument, shapeFaults } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { filePath, isRecord } from '../fields.js'
import { resolvePath } from '../paths.js'
import { fileError } from '../text.js'
import { checkSequence } from './check.js'
import { entriesOf, itemsOf, type Loose } from './entries.js'
import { LIMITS, tooManyKeys } from './limits.js'
import { withoutSoundItems } from './quick-check.js'
import { sequenceSchema, subtitleFile } from './schema.js'

/** A file that a sequence names. */
export interface NamedFile {
  readonly kind: 'sequence' | 'sound' | 'video' | 'prop' | 'story' | 'subtitles'
  /** Resolved against the file that names it. */
  readonly path: string
  /** The entry's place in its list. */
  readonly index: number
  /** Where a story starts. */
  readonly knot?: string
  /** Every path of a list of sound or video files, of which a browser plays one. */
  readonly choices?: readonly string[]
  /** A fault at the place that names the file. */
  fault(cause: string): Fault
}

/** One file, checked on its own. */
export interface SequenceFile {
  readonly document: JsonDocument
  readonly data: Loose
  readonly faults: readonly Fault[]
  readonly named: readonly NamedFile[]
  /** What it counts towards `LIMITS.keys`. */
  readonly keys: number
}

const NAMING_FIELDS = [
  ['sequence', 'sequences', 'sequence'],
  ['sound', 'sounds', 'sound'],
  ['video', 'videos', 'video'],
  ['prop', 'props', 'rig'],
  ['story', 'waits', 'story'],
] as const

const LISTS = [
  'tracks',
  'paths',
  'rotations',
  'cameras',
  'shots',
  'clips',
  'subtitles',
  'sounds',
  'videos',
  'waits',
  'cues',
  'props',
  'sequences',
]

export function countKeys(data: Loose): number {
  let count = 0
  for (const list of LISTS) {
    count += itemsOf(data[list]).length
    for (const [{ keys, points, bindings }] of entriesOf(data[list])) {
      count += itemsOf(keys).length + itemsOf(points).length + itemsOf(bindings).length
    }
  }
  return count
}

/** Throws a `ContentError` only when the file cannot be checked at all. */
export function parseSequenceFile(text: string, path: string): SequenceFile {
  const document = readDocument(text, path)
  if (!isRecord(document.data)) throw new ContentError(shapeFaults(document, sequenceSchema))
  const { data } = document
  const keys = countKeys(data)
  if (keys > LIMITS.keys) throw fileError(path, tooManyKeys(keys))
  const faults = [
    ...shapeFaults({ ...document, data: withoutSoundItems(data) }, sequenceSchema),
    ...Array.from(checkSequence(data), document.locate),
  ]
  return { document, data, faults: faults.sort(byPosition), named: [...filesNamedIn(document, data)], keys }
}

function* filesNamedIn(document: JsonDocument, data: Loose): Generator<NamedFile> {
  const resolve = (path: unknown): string => resolvePath(document.file, path as string)
  const isPath = (path: unknown): boolean => filePath.safeParse(path).success
  const faultAt = (...path: (string | number)[]): NamedFile['fault'] => {
    return (cause) => document.locate({ path, cause })
  }
  for (const [kind, list, field] of NAMING_FIELDS) {
    for (const [{ [field]: files, knot }, index] of entriesOf(data[list])) {
      if (isPath(files)) {
        const fault = faultAt(list, index, field)
        yield { kind, index, path: resolve(files), ...(typeof knot === 'string' && { knot }), fault }
      } else if ((kind === 'sound' || kind === 'video') && itemsOf(files).every(isPath)) {
        const choices = itemsOf(files).map(resolve)
        yield* choices.map((path, choice) => ({
          kind,
          index,
          path,
          choices,
          fault: faultAt(list, index, field, choice),
        }))
      }
    }
  }
  if (subtitleFile.safeParse(data.subtitles).success) {
    yield { kind: 'subtitles', index: 0, path: resolve(data.subtitles), fault: faultAt('subtitles') }
  }
}
