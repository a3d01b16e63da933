import type { Document } from '../documents/document.js'
import { endingOf, newFilePath, stemOf } from '../sequence/file-names.js'
import { server } from '../server.js'
import { notify } from '../state/notices.js'
import { files, listFiles, workspace } from '../state/pack.js'
import { leaveField } from '../ui/field.js'

export async function save(): Promise<void> {
  leaveField()
  const { saved, failed } = await workspace.saveAll()
  if (failed.length > 0) notify(failed.map(({ path, cause }) => `${path} was not saved: ${cause}.`).join(' '), 'bad')
  else notify(saved.length > 0 ? `Saved ${saved.join(', ')}` : 'Nothing to save')
  await listFiles()
}

/** Settles a conflict with both sides on disk: the edits go to a new file, and the editor follows the disk. */
export async function saveAside(document: Document): Promise<void> {
  await listFiles()
  const path = newFilePath(`${stemOf(document.path)}-mine`, document.path, files.value, endingOf(document.path))
  const { saved } = await server.save(path, { text: document.text.value ?? '', base: null })
  if (!saved) throw new Error(`${path} already exists`)
  workspace.takeDisk(document)
  notify(`Your version is in ${path}`)
  await listFiles()
}
