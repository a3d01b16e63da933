import { TAG_PATTERN, Tags, tagCovers } from '../../common/tags.js'
import { PLAYER, PLAYER_PROXY, SCREEN, STANDARD_PROPERTIES } from '../../sequence/names.js'
import type { FaultAtPath } from '../fault.js'
import { didYouMean, nearest } from '../nearest.js'
import { select } from '../select.js'

const RESERVED_BINDINGS = [PLAYER_PROXY, PLAYER, SCREEN]
const DRAWN_PROPERTIES = [...STANDARD_PROPERTIES.keys()]
const BINDING_USES = ['tracks.*.binding', 'paths.*.binding', 'clips.*.binding', 'cameras.*.follow', 'cameras.*.lookAt']

/** What a pack may do, but seldom means to. */
export function packWarnings(pack: unknown): FaultAtPath[] {
  const unheld = select(pack, 'levels.*.ambience.*.category')
    .filter(({ text }) => TAG_PATTERN.test(text) && !tagCovers(Tags.Ambience, text))
    .map(({ path, text }) => {
      const hint = didYouMean(text, [text.replace(/^[^.]*/, Tags.Ambience)])
      return { path, cause: `"${text}" is not under "${Tags.Ambience}", so this source sounds through intros${hint}` }
    })
  const unseated = select(pack, 'pilots.*.slot')
    .filter(({ text }) => text.startsWith('Modifier.') && !tagCovers(Tags.PilotSlot, text))
    .map(({ path, text }) => ({
      path,
      cause: `the portrait shows only the pilot in "${Tags.PilotSlot}", not in ${JSON.stringify(text)}`,
    }))
  return [...unheld, ...unseated]
}

/** A binding or a property may have any name, so one that is one slip away from a known name is only suspect. */
export function sequenceWarnings(sequence: unknown): FaultAtPath[] {
  const declared = ['cameras.*.binding', 'props.*.binding'].flatMap((pattern) =>
    select(sequence, pattern).map(({ text }) => text),
  )
  const known = new Set([...RESERVED_BINDINGS, ...declared])
  const bindings = BINDING_USES.flatMap((pattern) => select(sequence, pattern))
    .filter(({ text }) => !known.has(text) && isSlip(text, nearest(text, known, 1)))
    .map(({ path, text }) => ({
      path,
      cause: `${JSON.stringify(text)} is taken for one of the host's entities${didYouMean(text, known)}`,
    }))
  const properties = select(sequence, 'tracks.*.property')
    .filter(({ text }) => !DRAWN_PROPERTIES.includes(text) && isSlip(text, nearest(text, DRAWN_PROPERTIES, 1)))
    .map(({ path, text }) => ({
      path,
      cause: `${JSON.stringify(text)} is taken for one of the host's own properties${didYouMean(text, DRAWN_PROPERTIES)}`,
    }))
  return [...bindings, ...properties]
}

/** "Player2" beside "Player", or "RaiderB" beside "RaiderA", is one of a series and no slip. */
function isSlip(name: string, close: string | undefined): boolean {
  if (close === undefined) return false
  if (name.toLowerCase() === close.toLowerCase()) return true
  const stem = (text: string): string => text.replace(/[-_. ]?(\d+|[A-Z])$|[-_. ].$/, '')
  return name.length > 3 && stem(name) !== stem(close)
}
