import { TEXT_FILE, TRASH_FOLDER } from '../../../adapters/node/edit/protocol.js'
import { rewrite } from '../../../assets/json-edit/rewrite.js'
import { isObject, type JsonObject, objectAt, objectIn, objectsIn, treeOf } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { changeOf } from '../documents/change.js'
import type { Change } from '../documents/history.js'
import { deleteAll } from '../sequence/edits.js'
import { endingOf, fileName, folderOf, isTaken, relativePath, stemOf } from '../sequence/file-names.js'
import { pathsOf } from '../sequence/lists.js'
import { server } from '../server.js'
import { kindOfFile, openAllFiles, rigSourceOf } from '../state/catalog.js'
import { commitChanges } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { files, listFiles, packDocument, workspace } from '../state/pack.js'
import { documentsOfKind, followFile, usersOf } from '../state/references.js'
import { withRenamed } from '../state/renamed.js'
import { chosenFile, open, subject } from '../state/view.js'
import { ask, confirm } from '../ui/ask.js'

/** The text under another name. A sheet that finds its picture by its own name must now spell the picture's. */
function movedText(path: string, text: string): string {
  const [page] = kindOfFile(path) === 'sheet' ? (rigSourceOf(path)?.sheet?.pages ?? []) : []
  const tree = page && treeOf(text)
  if (!tree) return text
  return rewrite(text, tree, (data) => {
    if (data.textures === undefined) objectIn(data, 'meta').image ??= relativePath(path, page.image)
  })
}

/** Renames a rig or any other text file, as one step with whatever names it. */
export async function renameFile(from: string): Promise<void> {
  await openAllFiles()
  const pathOf = (name: string): string => folderOf(from) + name + endingOf(from)
  const check = (name: string): string | undefined => {
    if (/^\.|[/\\:*?"<>|]/.test(name)) return 'A name may not start with a dot, or have any of / \\ : * ? " < > |'
    return isTaken(pathOf(name), [...files.value, ...workspace.dirty.value.map(({ path }) => path)])
      ? 'That name is taken.'
      : undefined
  }
  const message = 'Whatever names it in the pack follows.'
  const [name] =
    (await ask(`Rename ${fileName(from)}`, [{ label: 'Name', value: stemOf(from), check }], {
      action: 'Rename',
      message,
    })) ?? []
  if (name === undefined) return
  const [old, document] = await Promise.all([workspace.open(from), workspace.open(pathOf(name))])
  const text = old.text.value
  if (text === null || document.text.value !== null)
    return notify(`${from} was not renamed: the files changed meanwhile.`, 'bad')
  const moved = [
    { document, before: null, after: movedText(from, text) },
    ...followFile(from, document.path).filter((change) => change.document !== old),
    { document: old, before: text, after: null },
  ]
  // A save knows a story by its file.
  const isStory = kindOfFile(from) === 'story'
  const changes = isStory ? withRenamed(moved, from, document.path, old.base.value.text !== null) : moved
  commitChanges(`Rename ${fileName(from)}`, changes, () => {
    chosenFile.value = document.path
    if (subject.value.kind === 'file' && subject.value.id === from) open({ kind: 'file', id: document.path })
  })
}

/** Takes a rig off whatever can do without it: props go, and portraits, pilots and cockpits are left bare. */
function takeOff(rig: string): Change[] {
  const names = (file: string, written: unknown): boolean =>
    typeof written === 'string' && resolvePath(file, written) === rig
  const inPack = changeOf(packDocument, (data) => {
    for (const [section, field] of Object.entries({ speakers: 'portrait', pilots: 'visuals', loadouts: 'cockpit' })) {
      for (const entry of Object.values(objectAt(data, [section]) ?? {}))
        if (isObject(entry) && names('', entry[field])) entry[field] = undefined
    }
  })
  const inSequences = documentsOfKind('sequence').map((document) =>
    changeOf(document, (data: JsonObject) =>
      deleteAll(
        data,
        pathsOf(
          data,
          objectsIn(data.props).filter((prop) => names(document.path, prop.rig)),
        ),
      ),
    ),
  )
  return [inPack, ...inSequences].filter(({ before, after }) => before !== after)
}

/** A text file is deleted by the next save, as an edit. Any other goes at once, so it must be in use nowhere. */
export async function deleteFile(path: string): Promise<void> {
  await openAllFiles()
  const isText = TEXT_FILE.test(path)
  const plan = (): Change[] => (isText ? takeOff(path) : [])
  const isPictureOf = (sheet: string): boolean =>
    rigSourceOf(sheet)?.sheet?.pages.some(({ image }) => image === path) === true
  const sheets = documentsOfKind('sheet')
    .map((document) => document.path)
    .filter(isPictureOf)
  const planned = new Map(plan().map(({ document, after }) => [document, after]))
  const users = [...new Set([...usersOf(path, (document) => planned.get(document)), ...sheets])]
  if (users.length > 0)
    return notify(`${path} is needed by ${users.join(', ')}. Choose another file there first.`, 'bad')
  if (!isText && usersOf(path, ({ base }) => base.value.text).length > 0) {
    return notify(`A file on disk still names ${path}. Save first.`, 'bad')
  }
  const changed = plan()
    .map(({ document }) => document.path)
    .join(', ')
  const message = `${changed && `The props and portraits that show it are taken out of ${changed}. `}${isText ? 'Undo brings it back. Saving' : 'This'} moves the file to ${TRASH_FOLDER} in the pack’s folder.`
  if (!(await confirm(`Delete ${fileName(path)}?`, 'Delete', message))) return
  if (isText) {
    const document = await workspace.open(path)
    commitChanges(`Delete ${fileName(path)}`, [...plan(), { document, before: document.text.value, after: null }])
  } else await server.trash(path)
  chosenFile.value = null
  await listFiles()
}
