import { batch } from '@preact/signals'
import type { Document } from '../documents/document.js'
import { printFile } from '../json/print.js'
import { isObject, type JsonObject, objectAt, textOr } from '../json/tree.js'
import { newSequencePath } from '../sequence/file-names.js'
import { server } from '../server.js'
import { changeOf, editPack, mark } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { files, listFiles, pack, packDocument, packEntries, workspace } from '../state/pack.js'
import { open, type Subject } from '../state/view.js'
import { ask } from '../ui/ask.js'
import { leaveField } from '../ui/field.js'

export const EMPTY_SEQUENCE = printFile({ version: 1, duration: 6 })

export async function save(): Promise<void> {
  leaveField()
  const { saved, failed } = await workspace.saveAll()
  if (failed.length > 0) notify(failed.map(({ path, cause }) => `${path} was not saved: ${cause}.`).join(' '), 'bad')
  else notify(saved.length > 0 ? `Saved ${saved.join(', ')}` : 'Nothing to save')
  await listFiles()
}

/** Settles a conflict with nothing lost: the edits go to a new file, and the editor follows the disk. */
export async function saveAside(document: Document): Promise<void> {
  await listFiles()
  const path = newSequencePath(`${document.path.replace(/^.*\/|\.\w+$/g, '')}-mine`, document.path, files.value)
  const { saved } = await server.save(path, { text: document.text.value ?? '', base: null })
  if (!saved) throw new Error(`${path} already exists`)
  if (document.conflict.value) workspace.takeDisk(document, document.conflict.value)
  notify(`Your version is in ${path}`)
}

function sectionOf(data: JsonObject, name: string): JsonObject {
  if (!isObject(data[name])) data[name] = Object.create(null)
  return data[name] as JsonObject
}

/** Makes an empty sequence beside the pack's others, and names it in the pack, as one step. */
async function createSequence(
  label: string,
  name: string,
  subject: Subject,
  enter: (data: JsonObject, path: string) => void,
): Promise<void> {
  await listFiles()
  const entries = [
    ...packEntries('levels').map(({ data }) => objectAt(data, ['intro'])),
    ...packEntries('cutscenes').map(({ data }) => data),
  ]
  const sibling = entries.map((entry) => textOr(entry?.sequence)).find((path) => path !== '' && !path.startsWith('.'))
  const document = await workspace.open(newSequencePath(name, sibling ?? '', files.value))
  const before = mark()
  const changes = [
    { document, before: document.text.value, after: document.text.value ?? EMPTY_SEQUENCE },
    changeOf(packDocument, (data) => enter(data, document.path)),
  ]
  batch(() => {
    open(subject)
    workspace.commit({ label, changes, marks: { before, after: mark() } })
  })
}

export function addIntro(level: string): Promise<void> {
  return createSequence('Add intro', `${level}-intro`, { kind: 'intro' }, (data, sequence) => {
    const entry = objectAt(data, ['levels', level])
    if (entry) sectionOf(entry, 'intro').sequence = sequence
  })
}

async function askId(title: string, section: string): Promise<string | undefined> {
  const check = (id: string): string | undefined =>
    objectAt(pack.value, [section, id]) ? 'That id is taken.' : undefined
  return (await ask(title, [{ label: 'Id', hint: 'The name by which the game asks for it.', check }]))?.[0]
}

export async function addLevel(): Promise<void> {
  const id = await askId('Add a level', 'levels')
  if (id === undefined) return
  editPack('Add level', (data) => {
    sectionOf(data, 'levels')[id] = {}
  })
  open({ kind: 'intro' }, id)
}

export async function addCutscene(): Promise<void> {
  const id = await askId('Add a cutscene', 'cutscenes')
  if (id === undefined) return
  await createSequence('Add cutscene', id, { kind: 'cutscene', id }, (data, sequence) => {
    sectionOf(data, 'cutscenes')[id] = { sequence }
  })
}
