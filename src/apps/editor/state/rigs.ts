import { resolvePath } from '../../../assets/paths.js'
import { PLAYER_PROXY } from '../../../sequence/names.js'
import type { Document } from '../documents/document.js'
import { objectAt, textOr, valueAt } from '../json/tree.js'
import { JSON_FILE } from '../sequence/file-names.js'
import { findIn } from '../sequence/lists.js'
import { documentAt, files, pack, workspace } from './pack.js'
import { loadout, sequence, sequencePath } from './view.js'

/** The file that a field of the pack names. */
export function packPath(section: string, id: string | null, field: string): string | undefined {
  return (id !== null && resolvePath('', textOr(valueAt(pack.value, [section, id, field])))) || undefined
}

/** The clips of the rig that a binding wears. A level's own entities have none that the editor knows. */
export function clipsOf(binding: string): string[] {
  const prop = textOr(findIn(sequence.value, 'props', binding)?.rig)
  const worn = binding === PLAYER_PROXY ? packPath('loadouts', loadout.id.value, 'visuals') : undefined
  const path = prop ? resolvePath(sequencePath.value ?? '', prop) : worn
  return Object.keys((path && objectAt(documentAt(path)?.data.value, ['clips'])) || {})
}

const MAX_SNIFFED = 300

/** The folder's sequences, or its rigs of the given kinds, told by their keys. */
export async function findFiles(...kinds: ('sequence' | 'ship' | 'prop')[]): Promise<string[]> {
  const paths = files.value.filter((path) => JSON_FILE.test(path)).slice(0, MAX_SNIFFED)
  const opened = await Promise.all(paths.map((path) => workspace.open(path).catch(() => undefined)))
  const kindOf = ({ data }: Document): unknown =>
    data.value?.kind ?? (data.value?.duration === undefined ? '' : 'sequence')
  return opened.flatMap((document) =>
    document && kinds.some((kind) => kind === kindOf(document)) ? document.path : [],
  )
}
