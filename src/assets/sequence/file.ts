import { byPosition, type JsonDocument, readDocument, shapeFaults } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { filePath, isRecord } from '../fields.js'
import { resolvePath } from '../paths.js'
import { fileError } from '../text.js'
import { checkSequence } from './check.js'
import { entriesOf, itemsOf, type Loose } from './entries.js'
import { LIMITS, tooManyKeys } from './limits.js'
import { sequenceSchema } from './schema.js'

/** A file that a sequence names. */
export interface NamedFile {
  readonly kind: 'sequence' | 'sound' | 'prop'
  /** Resolved against the file that names it. */
  readonly path: string
  /** The entry's place in its list. */
  readonly index: number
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
  ['prop', 'props', 'rig'],
] as const

const LISTS = ['tracks', 'paths', 'cameras', 'shots', 'clips', 'subtitles', 'sounds', 'cues', 'props', 'sequences']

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
  const faults = [...shapeFaults(document, sequenceSchema), ...Array.from(checkSequence(data), document.locate)]
  const named = NAMING_FIELDS.flatMap(([kind, list, field]) =>
    [...entriesOf(data[list])]
      .filter(([entry]) => filePath.safeParse(entry[field]).success)
      .map(([entry, index]) => ({
        kind,
        index,
        path: resolvePath(path, entry[field] as string),
        fault: (cause: string) => document.locate({ path: [list, index, field], cause }),
      })),
  )
  return { document, data, faults: faults.sort(byPosition), named, keys }
}
