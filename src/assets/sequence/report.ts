import { type CompiledSequence, compileSequence } from '../../sequence/compile.js'
import type { SequenceData } from '../../sequence/data.js'
import { ContentError, type Fault, formatFault } from '../fault.js'
import { checkSharing, checkStructure, link } from './check-nesting.js'
import type { Library } from './library.js'

export interface SequenceReport {
  /** Every fault in the file, in those nested in it and in their subtitle files. */
  readonly faults: readonly Fault[]
  /** What is allowed, but looks like a slip. */
  readonly warnings: readonly Fault[]
  /** Null when there is a fault. */
  readonly sequence: CompiledSequence | null
  /** For a drag in an editor: compiles other data for the outermost file, unchecked. It must name the same files. */
  recompile?(data: object): CompiledSequence
}

export function reportOn(library: Library): SequenceReport {
  const faults = [...library.faults, ...(library.stopped ? [] : checkStructure(library))]
  const warnings = [...unseenLines(library)]
  if (faults.length > 0) return { faults, warnings, sequence: null }
  const source = link(library, library.rootPath)
  // A file that is placed twice would repeat its faults.
  const clashes = [...new Map(Array.from(checkSharing(source), (fault) => [formatFault(fault), fault])).values()]
  if (clashes.length > 0) return { faults: clashes, warnings, sequence: null }
  const recompile = (data: object): CompiledSequence => compileSequence({ ...source, data: data as SequenceData })
  return { faults, warnings, sequence: compileSequence(source), recompile }
}

export function sequenceIn({ sequence, faults }: SequenceReport): CompiledSequence {
  if (!sequence) throw new ContentError(faults)
  return sequence
}

function* unseenLines(library: Library): Generator<Fault> {
  for (const file of library.files.values()) {
    const named = file.subtitles
    const { duration } = file.data
    const late = library.linesOf(file).filter(({ time }) => time >= Number(duration))
    if (!named || late.length === 0) continue
    const count = late.length === 1 ? 'one line' : `${late.length} lines`
    yield named.fault(`${library.pathOf(named)} has ${count} past the duration of ${duration} s, which will never show`)
  }
}
