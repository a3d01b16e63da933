import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, extname, join } from 'node:path'
import { ContentError, type Fault, formatFault } from '../../../assets/fault.js'
import { slotOf } from '../../../assets/strings/catalogue.js'
import { HttpError } from '../loopback.js'
import { formatOf } from '../strings/formats.js'
import { openLanguage } from '../strings/language-store.js'
import { openPack } from '../strings/open-pack.js'
import { importTranslations, rowsFor } from '../strings/translate.js'
import { UsageError } from '../usage.js'
import type { StringsMerge } from './protocol.js'

/** What `cradl strings` would print of a failure goes to the page. */
function reporting<Result>(work: () => Result, named = (fault: Fault) => fault): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof ContentError) throw new HttpError(422, formatFault(named(error.faults[0])))
    throw error instanceof UsageError ? new HttpError(422, error.message) : error
  }
}

/** The text of a translator's file, in the format that `name` ends in. */
export function exportStrings(packFile: string, language: string, name: string): string {
  return reporting(() => {
    const pack = openPack(packFile)
    const store = openLanguage(pack, language)
    return formatOf(name).write(rowsFor(pack, store), { pack: basename(packFile), from: 'en', language: store.id })
  })
}

/** What a translator's file would change. The pack is not written to: the page makes it an edit, which can be undone. */
export function mergeStrings(packFile: string, language: string, name: string, bytes: Uint8Array): StringsMerge {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-strings-'))
  const copy = join(folder, `returned${extname(name)}`)
  const named = (fault: Fault): Fault => (fault.file === copy ? { ...fault, file: name } : fault)
  try {
    return reporting(() => {
      formatOf(name)
      writeFileSync(copy, bytes)
      const pack = openPack(packFile)
      const { changes, faults, warnings } = importTranslations(
        pack,
        { ...openLanguage(pack, language), edit() {} },
        copy,
      )
      return {
        changes: changes.map(([entry, line]) => [...slotOf(entry), line]),
        faults: faults.map(named),
        warnings: warnings.map(named),
      }
    }, named)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
