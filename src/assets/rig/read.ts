import type { RigDefinition } from '../../rig/definition.js'
import { byPosition, type JsonDocument, readDocument, shapeFaults } from '../document.js'
import { ContentError } from '../fault.js'
import { isRecord } from '../fields.js'
import { countValues } from '../select.js'
import type { Sheet } from '../sheet/sheet.js'
import { checkClips } from './check-clips.js'
import { checkGraph } from './check-graph.js'
import { checkParts } from './check-parts.js'
import { compileRig } from './compile.js'
import { type RigData, rigSchema } from './schema.js'

/** Far above real use. They bound the work that a wrong or runaway file can cause. */
const LIMITS = [
  ['parts', 'parts.*', 512],
  ['frames', 'frames.*', 1024],
  ['clips', 'clips.*', 256],
  ['tracks', 'clips.*.tracks.*', 10_000],
  ['keys', 'clips.*.tracks.*.keys.*', 50_000],
  ['states', 'states.*', 64],
  ['reactions', 'reactions.*', 256],
] as const

/** Checks and compiles a rig file that names no `sheet`. Throws a `ContentError` with every fault. */
export function readRig(text: string, path: string): RigDefinition {
  return compileRig(checkRig(readDocument(text, path)), path)
}

/** Throws a `ContentError` with every fault. `sheet` is the one that the file names. */
export function checkRig(document: JsonDocument, sheet?: Sheet): RigData {
  const { data } = document
  refuseRunawayRig(document)
  const names = {
    frames: sheet?.frames.map(({ name }) => name) ?? [],
    clips: sheet?.clips.map(({ name }) => name) ?? [],
  }
  const found = isRecord(data) ? [checkParts, checkClips, checkGraph].flatMap((check) => check(data, names)) : []
  const faults = [...shapeFaults(document, rigSchema), ...found.map(document.locate)]
  if (faults.length > 0) throw new ContentError(faults.sort(byPosition))
  return data as RigData
}

/** Throws a `ContentError` for a rig file that is past a limit. */
export function refuseRunawayRig({ data, locate }: JsonDocument): void {
  const excess = LIMITS.flatMap(([what, pattern, most]) => {
    const count = countValues(data, pattern)
    const cause = `there are ${count} ${what}, and the limit is ${most}`
    return count > most ? [locate({ path: [pattern.split('.')[0]], cause })] : []
  })
  if (excess.length > 0) throw new ContentError(excess)
}
