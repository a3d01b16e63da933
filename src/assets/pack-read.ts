import { byPosition, type JsonDocument, readDocument, shapeFaults } from './document.js'
import { ContentError, type Fault } from './fault.js'
import type { ContentPack } from './pack.js'
import { checkPack } from './pack-checks.js'
import { packSchema } from './pack-schema.js'

/**
 * Reads the text of a content pack, without opening the files that it names. Throws a `ContentError` that lists every
 * fault, in which the pack is called `file`.
 */
export function parsePack(text: string, file = 'content.json'): ContentPack {
  const document = readDocument(text, file)
  const faults = packFaults(document)
  if (faults.length > 0) throw new ContentError(faults)
  const pack = document.data as ContentPack
  return { ...pack, levels: pack.levels ?? {} }
}

/** Every fault that shows in the pack alone. */
export function packFaults(document: JsonDocument): Fault[] {
  return [...shapeFaults(document, packSchema), ...checkPack(document.data).map(document.locate)].sort(byPosition)
}
