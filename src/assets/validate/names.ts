import { ensure } from '../../common/maps.js'
import { sameName } from '../../common/names.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { JsonDocument } from '../document.js'
import type { Fault, FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { resolvePath } from '../paths.js'
import { selectRecords } from '../rig/names.js'
import { type FoundText, select, selectValues } from '../select.js'
import type { StoryCheck } from '../story/check.js'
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

/** Checks that what each language replaces is there to be replaced. */
export function translationFaults(pack: JsonDocument, { sequences, complete }: Reached, stories: StoryCheck): Fault[] {
  // An id may well be in a file that could not be read, and that file has a fault of its own.
  if (!complete) return []
  const keysOf = (pattern: string): FoundText[] =>
    selectValues(pack.data, pattern).map(({ path }) => ({ path, text: String(path.at(-1)) }))
  const inSequences = (pattern: string): string[] =>
    sequences.flatMap(({ data }) => select(data, pattern).map(({ text }) => text))
  const unknownIds = (pattern: string, ids: readonly string[], noun: string): FaultAtPath[] =>
    unknownAmong(
      keysOf(pattern).filter(({ text }) => !stories.mayHaveId(text)),
      [...ids, ...stories.ids],
      stories.files.length > 0
        ? `no sequence or story of the pack has a ${noun} or a line with the id`
        : `no sequence of the pack has a ${noun} with the id`,
    )
  const folder = pack.file.slice(0, pack.file.lastIndexOf('/') + 1)
  const subtitleFiles = sequences.flatMap(({ data, file }) =>
    select(data, 'subtitles').map(({ text }) => resolvePath(file, text)),
  )
  return [
    ...unknownIds('languages.*.subtitles.*', inSequences('subtitles.*.id'), 'subtitle'),
    ...unknownIds('languages.*.voices.*', [...inSequences('sounds.*.id'), ...inSequences('videos.*.id')], 'sound'),
    ...unknownAmong(
      keysOf('languages.*.files.*').filter(({ text }) => !subtitleFiles.includes(resolvePath(pack.file, text))),
      subtitleFiles.map((file) => (file.startsWith(folder) ? file.slice(folder.length) : file)),
      'no sequence of the pack takes its subtitles from',
    ),
  ].map((fault) => pack.locate({ ...fault, inKey: true }))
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
