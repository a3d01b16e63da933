import { byPosition, type JsonDocument, readDocument, shapeFaults } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { filePath, isRecord } from '../fields.js'
import { resolvePath } from '../paths.js'
import { quickTestOf } from '../quick-shape.js'
import { checkSequence } from './check.js'
import { eachEntry, faultsFrom, type Loose } from './entries.js'
import { KEY_LIMIT } from './limits.js'
import { sequenceSchema, subtitleFile } from './schema.js'

/** A file that is read with the sequence that names it. */
export interface NamedFile {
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
  readonly nested: readonly NamedFile[]
  readonly subtitles: NamedFile | undefined
}

/** Throws a `ContentError` only when the file cannot be checked at all. */
export function parseSequenceFile(text: string, path: string): SequenceFile {
  const document = readDocument(text, path, KEY_LIMIT)
  const { data, locate } = document
  const misshapen = shapeFaults(document, sequenceSchema)
  if (!isRecord(data)) throw new ContentError(misshapen)
  const faults = [...misshapen, ...faultsFrom((report) => checkSequence(data, report)).map(locate)].sort(byPosition)
  const named = (written: unknown, index: number, ...place: (string | number)[]): NamedFile => ({
    path: resolvePath(path, written as string),
    index,
    fault: (cause) => locate({ path: place, cause }),
  })
  const nested: NamedFile[] = []
  eachEntry(data.sequences, ({ sequence }, index) => {
    if (quickTestOf(filePath)(sequence)) nested.push(named(sequence, index, 'sequences', index, 'sequence'))
  })
  const subtitles = quickTestOf(subtitleFile)(data.subtitles) ? named(data.subtitles, 0, 'subtitles') : undefined
  return { document, data, faults, nested, subtitles }
}
