import * as z from 'zod/mini'
import { byPosition, type JsonDocument, readDocument, shapeFaults } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { filePath, isRecord } from '../fields.js'
import { resolvePath } from '../paths.js'
import { checkSequence } from './check.js'
import { eachEntry, faultsFrom, type Loose } from './entries.js'
import { countKeys } from './limits.js'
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
  /** What it counts towards the limit on keys. */
  readonly keys: number
  readonly faults: readonly Fault[]
  readonly nested: readonly NamedFile[]
  readonly subtitles: NamedFile | undefined
}

/** Throws a `ContentError` only when the file cannot be checked at all. */
export function parseSequenceFile(text: string, path: string): SequenceFile {
  const document = readDocument(text, path)
  const keys = countKeys(document)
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
    if (z.validate(filePath, sequence)) nested.push(named(sequence, index, 'sequences', index, 'sequence'))
  })
  const subtitles = z.validate(subtitleFile, data.subtitles) ? named(data.subtitles, 0, 'subtitles') : undefined
  return { document, data, keys, faults, nested, subtitles }
}
