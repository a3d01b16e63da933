import { Tags } from 'cradl'
import { printFile } from '../../../assets/json-edit/print.js'
import { type JsonObject, objectAt, objectIn, textOr } from '../../../assets/json-edit/tree.js'
import { sameName } from '../../../common/names.js'
import { changeOf } from '../documents/change.js'
import type { Change } from '../documents/history.js'
import { fileName, newFilePath, stemOf } from '../sequence/file-names.js'
import { filesOfKind, knotsOf, openAllFiles, rigSourceOf, rigsFor } from '../state/catalog.js'
import { commitChanges, editPack } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { files, listFiles, type PackSection, packDocument, packEntries, workspace } from '../state/pack.js'
import { chosenFile, language, loadout, open, page, pilot, speaker } from '../state/view.js'
import { ask, type Question } from '../ui/ask.js'

export const EMPTY_SEQUENCE = printFile({ version: 1, duration: 6 })
const FIRST_STORY = '=== start ===\nWrite the first line here.\n-> END\n'
const NEW_SEQUENCE = 'A new sequence'
const NEW_STORY = 'A new conversation'
const NONE = 'None'
const ROLES = ['prop', 'pilot', 'ship', 'cockpit'] as const

/** The change that makes a file, under a name that no other has, beside `sibling`. */
async function newFile(name: string, sibling: string, text: string, ending?: string): Promise<Change> {
  await listFiles()
  const taken = [...files.value, ...workspace.dirty.value.map(({ path }) => path)]
  const document = await workspace.open(newFilePath(name, sibling, taken, ending))
  return { document, before: document.text.value, after: document.text.value ?? text }
}

function newSequence(name: string): Promise<Change> {
  const entries = [
    ...packEntries('levels').map(({ data }) => objectAt(data, ['intro'])),
    ...packEntries('cutscenes').map(({ data }) => data),
  ]
  const sibling = entries.map((entry) => textOr(entry?.sequence)).find((path) => path !== '' && !path.startsWith('.'))
  return newFile(name, sibling ?? '', EMPTY_SEQUENCE)
}

function entered(section: PackSection, id: string, entry: JsonObject): Change {
  return changeOf(packDocument, (data) => {
    objectIn(data, section)[id] = entry
  })
}

export function idQuestion(section: PackSection, value?: string): Question {
  const isSpeaker = section === 'speakers'
  return {
    label: isSpeaker ? 'Name' : 'Id',
    value,
    hint: isSpeaker ? 'As it starts their lines in a story.' : 'The name by which the game asks for it.',
    check(id) {
      if (packEntries(section).some((entry) => sameName(entry.id, id))) return 'That is taken.'
      if ((isSpeaker || section === 'cutscenes') && /[#[\]{}|\\]|\/\/|->/.test(id))
        return 'A story could not spell that. Leave out # [ ] { } | \\ // and ->.'
      return isSpeaker && id.includes(':') ? 'A colon ends the name.' : undefined
    },
  }
}

export async function addLevel(): Promise<void> {
  const [id] = (await ask('Add a level', [idQuestion('levels')])) ?? []
  if (id !== undefined) commitChanges('Add level', [entered('levels', id, {})], () => open({ kind: 'intro' }, id))
}

export async function addIntro(level: string): Promise<void> {
  const file = await newSequence(`${level}-intro`)
  const named = changeOf(packDocument, (data) => {
    const entry = objectAt(data, ['levels', level])
    if (entry) objectIn(entry, 'intro').sequence = file.document.path
  })
  commitChanges('Add intro', [file, named], () => open({ kind: 'intro' }))
}

/** Enters a story as a cutscene. It starts at the first knot, since a story of knots has often nothing at its top. */
export function enterStory(id: string, story: string, made: readonly Change[] = []): void {
  const knot = made.length > 0 ? 'start' : firstKnot(story)
  commitChanges('Add cutscene', [...made, entered('cutscenes', id, { story, knot })], () =>
    open({ kind: 'cutscene', id }),
  )
}

/** Undefined for a story that begins at its top. */
export function firstKnot(story: string): string | undefined {
  const [top] = (workspace.documents.value.get(story)?.text.value ?? '').split(/^\s*==/m)
  const begins =
    /\.ink$/i.test(story) &&
    top.replace(/\/\*.*?\*\/|^\s*(\/\/|(INCLUDE|VAR|CONST|LIST|EXTERNAL)\b|#)[^\n]*/gms, '').trim() !== ''
  return begins ? undefined : knotsOf(story)[0]
}

async function enterNewStory(id: string): Promise<void> {
  const file = await newFile(id, filesOfKind('story')[0] ?? '', FIRST_STORY, '.ink')
  enterStory(id, file.document.path, [file])
}

export async function addConversation(): Promise<void> {
  const [id] = (await ask('Add a conversation', [idQuestion('cutscenes')])) ?? []
  if (id !== undefined) await enterNewStory(id)
}

/** Lets the game ask for a knot that has been written. */
export async function enterKnot(story: string, knot: string | undefined): Promise<void> {
  const [id] = (await ask('Make it a cutscene', [idQuestion('cutscenes', knot)], { action: 'Make' })) ?? []
  if (id !== undefined) commitChanges('Add cutscene', [entered('cutscenes', id, { story, knot })])
}

export async function addCutscene(): Promise<void> {
  const choices = [NEW_SEQUENCE, NEW_STORY, ...filesOfKind('story')]
  const [id, plays] = (await ask('Add a cutscene', [idQuestion('cutscenes'), { label: 'Plays', choices }])) ?? []
  if (id === undefined) return
  if (plays === NEW_SEQUENCE) {
    const file = await newSequence(id)
    commitChanges('Add cutscene', [file, entered('cutscenes', id, { sequence: file.document.path })], () =>
      open({ kind: 'cutscene', id }),
    )
  } else if (plays === NEW_STORY) await enterNewStory(id)
  else {
    await openAllFiles()
    enterStory(id, plays)
  }
}

export async function addSpeaker(): Promise<void> {
  await openAllFiles()
  const [id, portrait] =
    (await ask('Add a speaker', [
      idQuestion('speakers'),
      { label: 'Portrait', choices: [NONE, ...rigsFor('pilot')] },
    ])) ?? []
  if (id !== undefined)
    commitChanges('Add speaker', [entered('speakers', id, portrait === NONE ? {} : { portrait })], () =>
      speaker.choose(id),
    )
}

export async function addLanguage(): Promise<void> {
  const [id] =
    (await ask('Add a language', [{ ...idQuestion('languages'), hint: 'Its code, such as es or pt-BR.' }])) ?? []
  if (id !== undefined) commitChanges('Add language', [entered('languages', id, {})], () => language.choose(id))
}

/** Enters a ship or a pilot that wears one of the pack's rigs. */
export async function addWearer(section: 'loadouts' | 'pilots'): Promise<void> {
  await openAllFiles()
  const isShip = section === 'loadouts'
  const questions = [
    idQuestion(section),
    { label: 'Rig', choices: rigsFor(isShip ? 'ship' : 'pilot') },
    ...(isShip ? [] : [{ label: 'Icon', choices: filesOfKind('picture') }]),
  ]
  const [id, visuals, icon] = (await ask(isShip ? 'Add a ship' : 'Add a pilot', questions)) ?? []
  if (id === undefined) return
  editPack(isShip ? 'Add ship' : 'Add pilot', (data) => {
    objectIn(data, section)[id] = isShip ? { visuals } : { name: id, icon, slot: Tags.PilotSlot, visuals }
  })
  ;(isShip ? loadout : pilot).choose(id)
}

/** Makes a rig file of one part from a picture or a sheet, to be built on as text. */
export async function addRig(from?: string): Promise<void> {
  await openAllFiles()
  const choices = [...filesOfKind('sheet'), ...filesOfKind('picture')]
  if (choices.length === 0) return notify('A rig is made from a picture or a sprite sheet. Drop one here first.', 'bad')
  const questions = [
    { label: 'Name', value: from && `${stemOf(from)}-rig` },
    { label: 'From', choices, value: from },
    { label: 'For a', choices: ROLES },
  ]
  const [name, source, kind] = (await ask('Make a rig', questions, { action: 'Make' })) ?? []
  if (name === undefined) return
  const { sheet } = rigSourceOf(source) ?? {}
  if (!sheet && filesOfKind('sheet').includes(source))
    return notify(`${source} has a fault, so no rig was made.`, 'bad')
  const written = fileName(source)
  const body = sheet
    ? { sheet: written, parts: [{ name: 'body', frame: sheet.frames[0].name }] }
    : { parts: [{ name: 'body', image: written }] }
  const file = await newFile(name, source, printFile({ version: 1, kind, ...body }))
  commitChanges('Make rig', [file], () => {
    chosenFile.value = file.document.path
    page.value = 'files'
  })
}
