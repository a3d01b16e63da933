import { byPosition, type JsonDocument } from '../document.js'
import { type Fault, formatFault } from '../fault.js'
import { packFaults } from '../pack-read.js'
import { readRig } from '../rig/read.js'
import { inspectSequence } from '../sequence/read.js'
import { fileError } from '../text.js'
import type { FileKind } from './file-kind.js'
import type { FileSource } from './file-source.js'
import { packNameFaults, propClipFaults } from './names.js'
import { Survey } from './survey.js'
import { packWarnings, sequenceWarnings } from './warnings.js'

export type { FileSource }

export interface Report {
  /** Every file that was opened, in the order found. */
  readonly files: readonly string[]
  readonly faults: readonly Fault[]
  /** What is allowed, but looks like a slip. */
  readonly warnings: readonly Fault[]
}

export interface ValidateOptions {
  /** The endings of a host's own kinds of rig, such as `.glb`. Such a file need only exist. */
  readonly rigKinds?: readonly string[]
}

const ALREADY_REPORTED = '\0'

/** Checks packs, sequences or rigs, and every file that they name. Bad content never throws. */
export function validateFiles(
  paths: readonly string[],
  source: FileSource,
  { rigKinds = [] }: ValidateOptions = {},
): Report {
  const survey = new Survey(source, rigKinds)
  for (const path of paths) survey.start(path)
  const warnings: Fault[] = []
  const inspected = new Set<string>()

  function readNested(path: string): string {
    const file = survey.accepted.get(path)
    if (file?.kind !== 'sequence') throw fileError(path, ALREADY_REPORTED)
    inspected.add(path)
    return file.text
  }

  function check(kind: FileKind, document: JsonDocument, text: string): void {
    if (kind === 'pack') {
      survey.report([...packFaults(document), ...packNameFaults(document, survey.follow)])
      for (const flaw of packWarnings(document.data)) warnings.push(document.locate(flaw))
    } else if (kind === 'sequence') {
      const faults = inspected.has(document.file) ? [] : inspectSequence(document.file, readNested).faults
      survey.report(faults.filter(({ cause }) => !cause.endsWith(ALREADY_REPORTED)))
      survey.report(propClipFaults(document, survey.follow))
      for (const flaw of sequenceWarnings(document.data)) warnings.push(document.locate(flaw))
    } else survey.attempt(() => readRig(text, document.file))
  }

  for (const { kind, document, text } of survey.accepted.values()) check(kind, document, text)
  const files = [...survey.opened]
  return { files, faults: inOrder(survey.faults, files), warnings: inOrder(warnings, files) }
}

/** Each fault once, file by file and from top to bottom. */
function inOrder(faults: readonly Fault[], files: readonly string[]): Fault[] {
  const ranks = new Map(files.map((file, rank) => [file, rank]))
  const rankOf = ({ file }: Fault): number => ranks.get(file) ?? files.length
  const distinct = new Map(faults.map((fault) => [formatFault(fault), fault]))
  return [...distinct.values()].sort((a, b) => rankOf(a) - rankOf(b) || byPosition(a, b))
}
