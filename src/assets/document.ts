import type * as z from 'zod/mini'
import { ContentError, type Fault, type FaultAtPath } from './fault.js'
import { FORMAT_VERSION, isRecord } from './fields.js'
import { finderIn, positionsIn } from './json-places.js'
import { parseJsonc } from './jsonc.js'
import { checkShape } from './shape.js'
import { fileError, NOT_TEXT, refuseOversize } from './text.js'
import { normalizeNames } from './unicode.js'

/** A parsed file that remembers where each value stood. */
export interface JsonDocument {
  readonly file: string
  readonly data: unknown
  /** Keys that an object holds twice. The data has the last of each. */
  repeats(): Fault[]
  /** Ties a fault to its line and column, or to those of the nearest value around it that exists. */
  locate(fault: FaultAtPath): Fault
}

/**
 * Parses JSON as people save it: with a BOM, CRLF, comments, trailing commas, or names whose accents are decomposed.
 * Throws a `ContentError`.
 */
export function readDocument(saved: string, file: string, mostBytes?: number): JsonDocument {
  refuseOversize(saved.length, file, mostBytes)
  if (saved.includes('\0')) throw fileError(file, NOT_TEXT)
  const text = saved.replace(/^\uFEFF/, '')
  const positionAt = positionsIn(text)
  const { data: written, places, faults } = parseJsonc(text)
  if (faults.length > 0)
    throw new ContentError(faults.map(({ offset, cause }) => ({ file, place: '', cause, ...positionAt(offset) })))
  if (written === undefined) throw fileError(file, 'the file is empty')
  const data = normalizeNames(written)

  const { offsetOf, repeatedKeys } = finderIn(text, places)
  const locate = ({ path, cause, inKey }: FaultAtPath): Fault => {
    return { file, place: formatPlace(path), cause, ...positionAt(offsetOf(path, inKey)) }
  }
  const repeats = (): Fault[] =>
    repeatedKeys().map(({ path, first, again }) => {
      const form = first.key === again.key ? '' : ' with its accents in another Unicode form'
      const cause = `this key is already on line ${positionAt(first.keyOffset).line}${form}, and only one can count`
      return { file, place: formatPlace(path), cause, ...positionAt(again.keyOffset) }
    })
  if (isRecord(data) && Number.isInteger(data.version) && Number(data.version) > FORMAT_VERSION) {
    const cause = `version ${data.version} is newer than this CRADL, which reads version ${FORMAT_VERSION}. Update the cradl package`
    throw new ContentError([locate({ path: ['version'], cause })])
  }
  return { file, data, repeats, locate }
}

/** Every fault in the document's shape, without throwing, so that other checks can add theirs. */
export function shapeFaults(document: JsonDocument, schema: z.core.$ZodType): Fault[] {
  return faultsOf(document, checkShape(document.data, schema).faults)
}

/** Returns the schema's output, or throws a `ContentError` with every fault in the shape. */
export function checkDocument<Value>(document: JsonDocument, schema: z.core.$ZodType<Value>): Value {
  const { value, faults: found } = checkShape(document.data, schema)
  const faults = faultsOf(document, found)
  if (faults.length > 0) throw new ContentError(faults)
  return value as Value
}

/** Orders the faults of one file as they stand in it. */
export function byPosition(a: Fault, b: Fault): number {
  return (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)
}

/** Such as `tracks[2].keys[0].ease`, or `levels["dry dock"].intro`. */
export function formatPlace(path: FaultAtPath['path']): string {
  const steps = path.map((step) =>
    typeof step === 'string' && /^[\p{L}\p{M}\p{N}_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  )
  return steps.join('').replace(/^\./, '')
}

function faultsOf(document: JsonDocument, found: readonly FaultAtPath[]): Fault[] {
  return [...document.repeats(), ...found.map(document.locate)].sort(byPosition)
}
