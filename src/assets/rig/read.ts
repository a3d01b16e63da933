import type { RigDefinition } from '../../rig/definition.js'
import { byPosition, readDocument, shapeFaults } from '../document.js'
import { ContentError, type Flaw } from '../fault.js'
import { isRecord } from '../fields.js'
import { selectValues } from '../select.js'
import { checkClips } from './check-clips.js'
import { checkGraph } from './check-graph.js'
import { checkParts } from './check-parts.js'
import { compileRig } from './compile.js'
import { RIG_LIMITS, type RigData, rigSchema } from './schema.js'

/** Checks and compiles a rig file, whose `path` is relative to the pack. Throws a `ContentError` with every fault. */
export function readRig(text: string, path: string): RigDefinition {
  const document = readDocument(text, path)
  const { data } = document
  const excess = checkLimits(data)
  if (excess.length > 0) throw new ContentError(excess.map(document.locate))
  const flaws = isRecord(data) ? [...checkParts(data), ...checkClips(data), ...checkGraph(data)] : []
  const faults = [...shapeFaults(document, rigSchema), ...flaws.map(document.locate)]
  if (faults.length > 0) throw new ContentError(faults.sort(byPosition))
  return compileRig(data as RigData, path)
}

function checkLimits(data: unknown): Flaw[] {
  return Object.entries(RIG_LIMITS).flatMap(([table, most]) => {
    const count = selectValues(data, `${table}.*`).length
    return count > most ? [{ path: [table], cause: `there are ${count} ${table}, and the limit is ${most}` }] : []
  })
}
