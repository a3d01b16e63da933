import { isObject, type JsonObject, objectAt } from '../../../assets/json-edit/tree.js'
import { speakerNamed } from '../../../assets/story/tags.js'
import { sameName } from '../../../common/names.js'
import { changeOf, withMutation } from '../documents/change.js'
import type { Change } from '../documents/history.js'
import { fits } from '../json/strings.js'
import { openAllFiles } from '../state/catalog.js'
import { commitChanges } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { type PackSection, packDocument, packEntries } from '../state/pack.js'
import { documentsOfKind, respelled, retexted } from '../state/references.js'
import { savedTable, withRenamed } from '../state/renamed.js'
import { language, level, loadout, open, pilot, speaker } from '../state/view.js'
import { NAMINGS } from '../story/mentions.js'
import { respellStories } from '../story/respell-stories.js'
import { ask, confirm } from '../ui/ask.js'
import { idQuestion } from './create.js'

interface SectionRules {
  readonly noun: string
  /** Where else the pack spells such an id, as keys and as values. */
  readonly keys?: readonly string[]
  readonly values?: readonly string[]
  /** What a delete leaves. */
  readonly kept: string
  show(id: string): void
}

const SECTIONS: Readonly<Record<PackSection, SectionRules>> = {
  levels: { noun: 'level', kept: 'Its intro’s file and its sounds stay.', show: level.choose },
  cutscenes: { noun: 'cutscene', kept: 'Its file stays.', show: (id) => open({ kind: 'cutscene', id }) },
  speakers: {
    noun: 'speaker',
    keys: ['languages.*.speakers.*'],
    values: ['languages.*.subtitles.*.speaker'],
    kept: 'The portrait’s file stays, and so do their lines, which then show the name as part of the text.',
    show: speaker.choose,
  },
  languages: {
    noun: 'language',
    kept: 'Its files stay. Translations that are in the pack itself go with it.',
    show: language.choose,
  },
  pilots: { noun: 'pilot', values: ['speakers.*.pilot'], kept: 'Its rig stays.', show: pilot.choose },
  loadouts: { noun: 'ship', kept: 'Its rigs stay.', show: loadout.choose },
}

export const nounOf = (section: PackSection): string => SECTIONS[section].noun

/** The changes to other files that make them spell an id anew, or with null no longer. */
function followId(section: PackSection, from: string, to: string | null): Change[] {
  const isName = (text: string): boolean => sameName(text.trim(), from)
  if (section === 'cutscenes' || (section === 'levels' && to !== null))
    return respellStories(NAMINGS[section], isName, from, to)
  if (section !== 'speakers' || to === null) return []
  const speakers = packEntries('speakers').map(({ id }) => id)
  return [
    ...respellStories(NAMINGS.speakers, (name) => isName(speakerNamed(name, speakers) ?? ''), from, to),
    ...documentsOfKind('sequence').map((document) =>
      respelled(document, (text, path, isKey) =>
        !isKey && fits(path, 'subtitles.*.speaker') && isName(text) ? to : undefined,
      ),
    ),
    ...documentsOfKind('language').map((document) =>
      respelled(document, (text, path, isKey) =>
        fits(path, isKey ? 'speakers.*' : 'subtitles.*.speaker') && isName(text) ? to : undefined,
      ),
    ),
    ...documentsOfKind('subtitles').map((document) =>
      retexted(document, (text) =>
        text.replace(/(<v(?:\.[^\s>]*)?\s+)([^>]*)(?=>)/g, (whole, lead: string, name: string) =>
          isName(name) ? lead + to : whole,
        ),
      ),
    ),
  ]
}

/** A bubble points at the actor of its speaker's name, and the game has not renamed that. */
function keepBubble(speaker: JsonObject | undefined, oldName: string): void {
  if (speaker?.bubble) speaker.actor ??= oldName
}

const pathsChanged = (changes: readonly Change[]): string =>
  changes.flatMap(({ document, before, after }) => (before === after ? [] : document.path)).join(', ')

export async function renameEntry(section: PackSection, from: string): Promise<void> {
  const { noun, keys = [], values = [], show } = SECTIONS[section]
  const message = 'Whatever names it in the pack follows. Your game’s own code does not.'
  const [to] = (await ask(`Rename the ${noun}`, [idQuestion(section, from)], { action: 'Rename', message })) ?? []
  if (to === undefined) return
  await openAllFiles()
  const inPack = respelled(packDocument, (text, path, isKey) => {
    const patterns = isKey ? [`${section}.*`, ...keys] : values
    return sameName(text, from) && patterns.some((pattern) => fits(path, pattern)) ? to : undefined
  })
  const followed = [inPack, ...followId(section, from, to)]
  const changes =
    section === 'speakers'
      ? withMutation(followed, packDocument, (data) => keepBubble(objectAt(data, [section, to]), from))
      : withRenamed(followed, from, to, Object.hasOwn(savedTable(section), from))
  commitChanges(`Rename ${from}`, changes, () => show(to))
  notify(`Renamed ${from} to ${to} in ${pathsChanged(changes)}.`)
}

export async function deleteEntry(section: PackSection, id: string): Promise<void> {
  const { noun, kept } = SECTIONS[section]
  await openAllFiles()
  const others = pathsChanged(followId(section, id, null))
  const message = `${kept} ${others && `The tags and directions that play it are taken out of ${others}. `}Undo brings it back.`
  if (!(await confirm(`Delete the ${noun} ${id}?`, 'Delete', message))) return
  const inPack = changeOf(packDocument, (data) => {
    const entriesOf = (name: string): JsonObject[] => Object.values(objectAt(data, [name]) ?? {}).filter(isObject)
    const holders = section === 'speakers' ? entriesOf('languages').map((entry) => objectAt(entry, ['speakers'])) : []
    for (const holder of [objectAt(data, [section]), ...holders]) delete holder?.[id]
    for (const entry of section === 'pilots' ? entriesOf('speakers') : [])
      if (entry.pilot === id) entry.pilot = undefined
  })
  commitChanges(
    `Delete ${id}`,
    [inPack, ...followId(section, id, null)],
    () => section === 'cutscenes' && open({ kind: 'intro' }),
  )
}
