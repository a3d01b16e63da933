import { ensure } from '../../common/maps.js'
import { sameName } from '../../common/names.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { JsonDocument } from '../document.js'
import type { Fault, FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { type FoundText, select, selectRecords } from '../select.js'
import type { FileGraph } from './file-graph.js'

/** The sequences that some files lead to, nested ones included. `complete` is false if one could not be read. */
export interface Reached {
  readonly sequences: readonly JsonDocument[]
  readonly complete: boolean
}

export function sequencesOf(root: JsonDocument, graph: FileGraph): Reached {
  const named = (from: JsonDocument, pattern: string): (JsonDocument | undefined)[] =>
    select(from.data, pattern).map(({ text }) => graph.follow(from, text))
  const reached = new Set([...named(root, 'levels.*.intro.sequence'), ...named(root, 'cutscenes.*.sequence')])
  for (const sequence of reached) {
    for (const nested of sequence ? named(sequence, 'sequences.*.sequence') : []) reached.add(nested)
  }
  return { sequences: [...reached].filter((sequence) => sequence !== undefined), complete: !reached.has(undefined) }
}

/** Checks the clips that a sequence plays on its own props. */
export function propClipFaults(sequence: JsonDocument, graph: FileGraph): Fault[] {
  const played = clipsByBinding(sequence)
  return selectRecords(sequence.data, 'props.*').flatMap(({ record: { binding, rig } }) => {
    const used = played.get(binding)
    const clips = used && typeof rig === 'string' && graph.clipsOf(sequence, rig)
    return clips ? unknownAmong(used, clips, `${rig} has no clip`).map(sequence.locate) : []
  })
}

export function proxyClipFaults(pack: JsonDocument, { sequences }: Reached, graph: FileGraph): Fault[] {
  const ships = select(pack.data, 'loadouts.*.visuals').map(({ text }) => graph.clipsOf(pack, text))
  const renamed = sequences.some(({ data }) =>
    select(data, 'sequences.*.bindings.*.from').some(({ text }) => text === PLAYER_PROXY),
  )
  if (ships.length === 0 || renamed || !ships.every((ship) => ship !== undefined)) return []
  // A ship without the clip idles instead, so only a clip that none has is surely a slip.
  return sequences.flatMap((sequence) =>
    unknownAmong(clipsByBinding(sequence).get(PLAYER_PROXY) ?? [], ships.flat(), 'no ship of the pack has a clip').map(
      sequence.locate,
    ),
  )
}

/** What the portraits of a pack's speakers and pilots can act, in lower case. None if one is of a kind that is not read. */
export function moodsOf(pack: JsonDocument, graph: FileGraph): string[] {
  const portraits = ['speakers.*.portrait', 'pilots.*.visuals'].flatMap((pattern) => select(pack.data, pattern))
  const moods = portraits.map(({ text }) => {
    const named = select(graph.follow(pack, text)?.data, 'reactions.*.name').map((name) => name.text)
    return graph.clipsOf(pack, text)?.concat(named)
  })
  return moods.includes(undefined) ? [] : moods.flatMap((names = []) => names.map((name) => name.toLowerCase()))
}

function clipsByBinding(sequence: JsonDocument): Map<unknown, FoundText[]> {
  const played = new Map<unknown, FoundText[]>()
  for (const { path, record } of selectRecords(sequence.data, 'clips.*')) {
    const { binding, clip } = record
    if (typeof binding !== 'string' || typeof clip !== 'string') continue
    ensure(played, binding, () => []).push({ path: [...path, 'clip'], text: clip })
  }
  return played
}

function unknownAmong(used: readonly FoundText[], names: readonly string[], lead: string): FaultAtPath[] {
  const known = new Set(names)
  return used
    .filter(({ text }) => !known.has(text))
    .map(({ path, text }) => {
      const lookalike = names.some((name) => sameName(name, text))
      const hint = lookalike ? '. One differs only in the Unicode form of its accents' : didYouMean(text, known)
      return { path, cause: `${lead} ${JSON.stringify(text)}${hint}` }
    })
}
