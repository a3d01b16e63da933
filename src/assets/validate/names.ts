import { PLAYER_PROXY } from '../../sequence/names.js'
import type { JsonDocument } from '../document.js'
import type { Fault, FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { type FoundText, select, selectValues } from '../select.js'

/** The document that a path in another leads to. Undefined when it could not be read, or is a host's own kind. */
export type Follow = (from: JsonDocument, written: string) => JsonDocument | undefined

/** Checks the clips that a sequence plays on its own props. */
export function propClipFaults(sequence: JsonDocument, follow: Follow): Fault[] {
  return selectValues(sequence.data, 'props.*').flatMap(({ value }) => {
    const [[binding], [path]] = [select(value, 'binding'), select(value, 'rig')]
    const rig = binding && path && follow(sequence, path.text)
    return rig
      ? unknownAmong(clipsOn(sequence, binding.text), keysAt(rig, 'clips.*'), `${path.text} has no clip`).map(
          sequence.locate,
        )
      : []
  })
}

/** Checks the ids that a pack and its sequences and ships share. */
export function packNameFaults(pack: JsonDocument, follow: Follow): Fault[] {
  const { sequences, complete } = sequencesOf(pack, follow)
  // An id may well be in a file that could not be read, and that file has a fault of its own.
  return [...proxyClipFaults(pack, sequences, follow), ...(complete ? translationFaults(pack, sequences) : [])]
}

function proxyClipFaults(pack: JsonDocument, sequences: readonly JsonDocument[], follow: Follow): Fault[] {
  const ships = select(pack.data, 'loadouts.*.visuals').map(({ text }) => follow(pack, text))
  const renamed = sequences.some(({ data }) =>
    select(data, 'sequences.*.bindings.*.from').some(({ text }) => text === PLAYER_PROXY),
  )
  if (ships.length === 0 || renamed || !ships.every((ship) => ship !== undefined)) return []
  // A ship without the clip idles instead, so only a clip that none has is surely a slip.
  const clips = ships.flatMap((ship) => keysAt(ship, 'clips.*'))
  return sequences.flatMap((sequence) =>
    unknownAmong(clipsOn(sequence, PLAYER_PROXY), clips, 'no ship of the pack has a clip').map(sequence.locate),
  )
}

function translationFaults(pack: JsonDocument, sequences: readonly JsonDocument[]): Fault[] {
  const check = (translated: string, defined: string, noun: string): Fault[] => {
    const ids = sequences.flatMap(({ data }) => select(data, defined).map(({ text }) => text))
    const keys = selectValues(pack.data, translated).map(({ path }) => ({ path, text: String(path.at(-1)) }))
    return unknownAmong(keys, ids, `no sequence of the pack has a ${noun} with the id`).map((flaw) =>
      pack.locate({ ...flaw, inKey: true }),
    )
  }
  return [
    ...check('languages.*.subtitles.*', 'subtitles.*.id', 'subtitle'),
    ...check('languages.*.voices.*', 'sounds.*.id', 'sound'),
  ]
}

function sequencesOf(pack: JsonDocument, follow: Follow): { sequences: JsonDocument[]; complete: boolean } {
  const named = (from: JsonDocument, pattern: string): (JsonDocument | undefined)[] =>
    select(from.data, pattern).map(({ text }) => follow(from, text))
  const reached = new Set([...named(pack, 'levels.*.intro.sequence'), ...named(pack, 'cutscenes.*.sequence')])
  for (const sequence of reached) {
    for (const nested of sequence ? named(sequence, 'sequences.*.sequence') : []) reached.add(nested)
  }
  return { sequences: [...reached].filter((sequence) => sequence !== undefined), complete: !reached.has(undefined) }
}

function clipsOn(sequence: JsonDocument, binding: string): FoundText[] {
  return selectValues(sequence.data, 'clips.*')
    .filter(({ value }) => select(value, 'binding')[0]?.text === binding)
    .flatMap(({ path, value }) => select(value, 'clip').map(({ text }) => ({ path: [...path, 'clip'], text })))
}

function keysAt({ data }: JsonDocument, pattern: string): string[] {
  return selectValues(data, pattern).map(({ path }) => String(path.at(-1)))
}

function unknownAmong(used: readonly FoundText[], names: readonly string[], lead: string): FaultAtPath[] {
  const known = new Set(names)
  return used
    .filter(({ text }) => !known.has(text))
    .map(({ path, text }) => ({ path, cause: `${lead} ${JSON.stringify(text)}${didYouMean(text, known)}` }))
}
