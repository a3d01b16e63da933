import { type CompiledSequence, compileSequence } from '../../sequence/compile.js'
import { ContentError, type Fault, formatFault } from '../fault.js'
import { checkSharing, checkStructure, link } from './check-nesting.js'
import type { NamedFile } from './file.js'
import { Library } from './library.js'

export type { NamedFile }

export interface SequenceReport {
  /** Every fault in the file and in those nested in it. */
  readonly faults: readonly Fault[]
  /** The nested sequences, sounds and prop rigs that those files name. Only the sequences have been opened. */
  readonly files: readonly NamedFile[]
  /** Null when there is a fault. */
  readonly sequence: CompiledSequence | null
}

/** Reads a sequence and the files nested in it, and reports bad content without throwing. */
export function inspectSequence(path: string, readText: (path: string) => string): SequenceReport {
  const library = new Library(path)
  for (let wanted = library.takeWanted(); wanted.length > 0; wanted = library.takeWanted()) {
    for (const file of wanted) library.add(file, () => readText(file.path))
  }
  return reportOn(library)
}

/** As `inspectSequence`, for files that arrive later. Those of one level of nesting are asked for together. */
export async function inspectSequenceAsync(
  path: string,
  readText: (path: string) => Promise<string>,
): Promise<SequenceReport> {
  const library = new Library(path)
  for (let wanted = library.takeWanted(); wanted.length > 0; wanted = library.takeWanted()) {
    const results = await Promise.allSettled(wanted.map(async (file) => readText(file.path)))
    results.forEach((result, index) => {
      library.add(wanted[index], () => {
        if (result.status === 'rejected') throw result.reason
        return result.value
      })
    })
  }
  return reportOn(library)
}

/** Reads and compiles a sequence, nested files included. Throws a `ContentError` with every fault. */
export function readSequence(path: string, readText: (path: string) => string): CompiledSequence {
  return sequenceIn(inspectSequence(path, readText))
}

/** As `readSequence`, for files that arrive later. */
export async function fetchSequence(
  path: string,
  readText: (path: string) => Promise<string>,
): Promise<CompiledSequence> {
  return sequenceIn(await inspectSequenceAsync(path, readText))
}

function sequenceIn({ sequence, faults }: SequenceReport): CompiledSequence {
  if (!sequence) throw new ContentError(faults)
  return sequence
}

function reportOn(library: Library): SequenceReport {
  const { rootPath } = library
  const files = [...library.files.values()].flatMap((file) => file.named)
  const faults = [...library.faults, ...(library.stopped ? [] : checkStructure(library.files, rootPath))]
  if (faults.length > 0) return { faults, files, sequence: null }
  const source = link(library.files, rootPath)
  // A file that is placed twice would repeat its faults.
  const clashes = [...new Map(Array.from(checkSharing(source), (fault) => [formatFault(fault), fault])).values()]
  return { faults: clashes, files, sequence: clashes.length > 0 ? null : compileSequence(source) }
}
