import { basename } from 'node:path'
import { ContentError, formatFault } from '../../../assets/fault.js'
import { slotOf } from '../../../assets/strings/catalogue.js'
import { HttpError } from '../loopback.js'
import { decodeReturned, formatOf } from '../strings/formats.js'
import { openLanguage } from '../strings/language-store.js'
import { openPack } from '../strings/open-pack.js'
import { mergeReturned, rowsFor } from '../strings/translate.js'
import { UsageError } from '../usage.js'
import type { StringsMerge } from './protocol.js'

/** What `cradl strings` would print of a failure goes to the page. */
function reporting<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof ContentError) throw new HttpError(422, formatFault(error.faults[0]))
    throw error instanceof UsageError ? new HttpError(422, error.message) : error
  }
}

/** The text of a translator's file, in the format that `name` ends in. `from` is the source's language. */
export function exportStrings(packFile: string, language: string, name: string, from: string): string {
  return reporting(() => {
    const pack = openPack(packFile)
    const store = openLanguage(pack, language)
    return formatOf(name).write(rowsFor(pack, store), { pack: basename(packFile), from, language: store.id })
  })
}

/** What a translator's file would change. The pack is not written to: the page makes it an edit, which can be undone. */
export function mergeStrings(packFile: string, language: string, name: string, bytes: Uint8Array): StringsMerge {
  return reporting(() => {
    // A spreadsheet's own file is refused for its kind, and not for its encoding.
    formatOf(name)
    const pack = openPack(packFile)
    const merge = mergeReturned(pack, openLanguage(pack, language), decodeReturned(bytes, name), name)
    return { ...merge, changes: merge.changes.map(([entry, line]) => [...slotOf(entry), line]) }
  })
}
