import { byPosition, type JsonDocument, readDocument, shapeFaults } from './document.js'
import { ContentError, type Fault, type FaultAtPath } from './fault.js'
import type { ContentPack } from './pack.js'
import { packSchema } from './pack-schema.js'
import { select } from './select.js'

/**
 * Reads the text of a content pack, without opening the files that it names. Throws a `ContentError` that lists every
 * fault, in which the pack is called `file`.
 */
export function parsePack(text: string, file = 'content.json'): ContentPack {
  const document = readDocument(text, file)
  const faults = packFaults(document)
  if (faults.length > 0) throw new ContentError(faults)
  return document.data as ContentPack
}

/** Every fault that shows in the pack alone. */
export function packFaults(document: JsonDocument): Fault[] {
  return [...shapeFaults(document, packSchema), ...repeatedSources(document.data).map(document.locate)].sort(byPosition)
}

function repeatedSources(pack: unknown): FaultAtPath[] {
  const firsts = new Map<string, string | number>()
  return select(pack, 'levels.*.ambience.*.id').flatMap(({ path, text }) => {
    const [, level, , index] = path
    const key = JSON.stringify([level, text])
    const first = firsts.get(key) ?? index
    firsts.set(key, first)
    return first === index
      ? []
      : [{ path, cause: `the id ${JSON.stringify(text)} is already taken by ambience[${first}]` }]
  })
}
