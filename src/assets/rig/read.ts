import { byPosition, type JsonDocument, shapeFaults } from '../document.js'
import { ContentError } from '../fault.js'
import { isRecord } from '../fields.js'
import { countValues } from '../select.js'
import type { Sheet } from '../sheet/sheet.js'
import { checkClips } from './check-clips.js'
import { checkGraph } from './check-graph.js'
import { checkParts } from './check-parts.js'
import { MOST, type RigData, rigSchema } from './schema.js'

/** Where the things that have a limit stand. */
const COUNTED: Readonly<Record<keyof typeof MOST, string>> = {
  parts: 'parts.*',
  frames: 'frames.*',
  clips: 'clips.*',
  tracks: 'clips.*.tracks.*',
  keys: 'clips.*.tracks.*.keys.*',
  states: 'states.*',
  reactions: 'reactions.*',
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
  const excess = Object.entries(MOST).flatMap(([what, most]) => {
    const pattern = COUNTED[what as keyof typeof MOST]
    const count = countValues(data, pattern)
    const cause = `there are ${count} ${what}, and the limit is ${most}`
    return count > most ? [locate({ path: [pattern.split('.')[0]], cause })] : []
  })
  if (excess.length > 0) throw new ContentError(excess)
}
