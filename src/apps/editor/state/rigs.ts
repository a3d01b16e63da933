import { textOr, valueAt } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { PLAYER_PROXY } from '../../../sequence/names.js'
import { findIn } from '../sequence/lists.js'
import { gameClips } from '../stage/posed.js'
import { rigSourceOf } from './catalog.js'
import { pack } from './pack.js'
import { loadout, sequence, sequencePath } from './view.js'

/** The file that a field of the pack names. */
export function packPath(section: string, id: string | null, field: string): string | undefined {
  return (id !== null && resolvePath('', textOr(valueAt(pack.value, [section, id, field])))) || undefined
}

/** The clips of the rig that a binding wears, or else of the running game's own object. */
export function clipsOf(binding: string): string[] {
  const prop = textOr(findIn(sequence.value, 'props', binding)?.rig)
  const worn = binding === PLAYER_PROXY ? packPath('loadouts', loadout.id.value, 'visuals') : undefined
  const path = prop ? resolvePath(sequencePath.value ?? '', prop) : worn
  if (!path) return [...gameClips.peek()(binding)]
  const { sheet, data } = rigSourceOf(path) ?? {}
  return [...new Set([...(sheet?.clips.map(({ name }) => name) ?? []), ...Object.keys(data?.clips ?? {})])]
}
