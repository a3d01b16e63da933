import { MAX_IMPORT_BYTES } from '../../../adapters/node/edit/protocol.js'
import { server } from '../server.js'
import { openAllFiles } from '../state/catalog.js'
import { attempt, notice, notify } from '../state/notices.js'
import { workspace } from '../state/pack.js'
import { chosenFile, page } from '../state/view.js'
import { pickFiles } from '../ui/pick-files.js'
import { placeFile } from './place.js'

async function whyUnsendable(file: File): Promise<string | undefined> {
  if (file.size > MAX_IMPORT_BYTES) return `is larger than the limit of ${MAX_IMPORT_BYTES / 2 ** 20} MB`
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => undefined,
      () => 'is a folder, or cannot be read. Drop the files that are in it',
    )
}

/** Copies files into the pack. On the Sequences page they go on the timeline too. */
export async function importFiles(chosen: readonly File[]): Promise<void> {
  const causes = await Promise.all(chosen.map(whyUnsendable))
  const sendable = chosen.filter((_, index) => !causes[index])
  if (sendable.reduce((sum, { size }) => sum + size, 0) > MAX_IMPORT_BYTES) {
    throw new Error(`at most ${MAX_IMPORT_BYTES / 2 ** 20} MB can be brought in at once`)
  }
  const { imported, refused } = await server.importFiles(sendable)
  const troubles = [
    ...chosen.flatMap(({ name }, index) => (causes[index] ? `${name} ${causes[index]}.` : [])),
    ...refused.map(({ name, cause }) => `${name} ${cause.replace(/\.$/, '')}.`),
  ]
  // One that something named while it was missing is open already, as empty.
  await Promise.all(imported.map(({ path }) => workspace.refresh(path)))
  await openAllFiles()
  const main = imported.filter(({ linked }) => !linked).map(({ path }) => path)
  for (const path of page.value === 'sequence' ? main : []) {
    notice.value = null
    await placeFile(path)
    const said = notice.peek()
    if (said?.tone === 'bad') troubles.push(said.text)
  }
  const copied = imported.length > 0 ? [`Copied ${imported.map(({ path }) => path).join(', ')} into the pack.`] : []
  notify([...copied, ...troubles].join(' '), troubles.length > 0 ? 'bad' : 'plain')
  chosenFile.value = main[0] ?? chosenFile.value
}

export function chooseFiles(): void {
  pickFiles({ multiple: true }, (files) => attempt(importFiles(files)))
}
