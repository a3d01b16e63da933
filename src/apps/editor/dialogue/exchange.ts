import { signal } from '@preact/signals'
import { MAX_TRANSLATION_BYTES } from '../../../adapters/node/edit/protocol.js'
import { formatFault } from '../../../assets/fault.js'
import { objectIn } from '../../../assets/json-edit/tree.js'
import { save } from '../commands/save.js'
import { server } from '../server.js'
import { commitChanges } from '../state/editing.js'
import { changeLanguage, homeOf } from '../state/languages.js'
import { notify } from '../state/notices.js'
import { workspace } from '../state/pack.js'
import { remembered } from '../state/remembered.js'
import { ask, confirm } from '../ui/ask.js'
import { leaveField } from '../ui/field.js'
import { tagStories } from './lines.js'

const FORMATS: Readonly<Record<string, string>> = { 'CSV, for a spreadsheet': 'csv', 'Gettext PO': 'po', XLIFF: 'xlf' }

const sourceLanguage = remembered('sourceLanguage', 'en')
const checkCode = (code: string): string | undefined =>
  /^[a-z]{2,8}([-_][a-z\d]{1,8})*$/i.test(code) ? undefined : 'Give a code, such as en or pt-BR.'

/** What the last import refused or doubted, row by row. */
export const importNotes = signal<readonly string[]>([])

/** The server reads the pack from the disk, as `cradl strings` does. */
async function saveAll(): Promise<boolean> {
  if (workspace.dirty.value.length > 0) await save()
  return workspace.dirty.value.length === 0
}

/** Gives each line an id, saves, and makes the file for a translator. Undefined if that is called off. */
export async function exportLanguage(id: string): Promise<File | undefined> {
  leaveField()
  const message = 'Each line that has no id is given one, and your edits are saved first.'
  const questions = [
    { label: 'Format', choices: Object.keys(FORMATS) },
    {
      label: 'Written in',
      value: sourceLanguage.value,
      hint: 'The code of your own language, such as en or pt-BR.',
      check: checkCode,
    },
  ]
  const [choice, from] = (await ask(`Export ${id}`, questions, { action: 'Export', message })) ?? []
  if (choice === undefined) return undefined
  sourceLanguage.value = from
  commitChanges('Give ids', tagStories())
  if (!(await saveAll())) return undefined
  const name = `${id}.${FORMATS[choice]}`
  return new File([await server.exportStrings(id, name, from)], name)
}

/** Takes the sound rows of a translator's file into a language, as one step. */
export async function importLanguage(id: string, file: File): Promise<void> {
  if (file.size > MAX_TRANSLATION_BYTES) throw new Error(`${file.name} is over ${MAX_TRANSLATION_BYTES / 2 ** 20} MB`)
  const isDirty = workspace.dirty.value.length > 0
  if (isDirty && !(await confirm(`Import ${file.name}`, 'Save and import', 'Your edits are saved first.'))) return
  if (!(await saveAll())) return
  const home = homeOf(id)
  const before = home?.document.text.value
  const { changes, faults, warnings } = await server.importStrings(id, file)
  if (!home || home.document.text.value !== before) throw new Error(`${id} changed meanwhile. Import the file again`)
  const change = changeLanguage(home, (data) => {
    for (const [table, key, line] of changes) {
      if (table === 'subtitles') Object.assign(objectIn(objectIn(data, table), key), line)
      else objectIn(data, table)[key] = line.text
    }
  })
  commitChanges(`Import ${file.name}`, [change])
  importNotes.value = [...faults, ...warnings].map(formatFault)
  const refused = new Set(faults.map(({ place }) => place)).size
  notify(`Translations taken: ${changes.length}. Rows refused: ${refused}.`, refused > 0 ? 'bad' : 'plain')
}
