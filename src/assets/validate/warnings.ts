import { ensure } from '../../common/maps.js'
import { isDisguised, revealed } from '../../common/names.js'
import { TAG_PATTERN, Tags, tagCovers } from '../../common/tags.js'
import { STANDARD_PROPERTIES } from '../../sequence/names.js'
import type { FaultAtPath } from '../fault.js'
import { didYouMean, nearest, unlessMany } from '../nearest.js'
import { categoriesOf, HOLDS, isBackground } from '../pack-checks.js'
import { type FoundText, keysAt, select, selectValues } from '../select.js'
import { RESERVED_BINDINGS } from '../sequence/check.js'
import { isSlip } from '../slips.js'
import { speakerNamed } from '../story/tags.js'

const DRAWN_PROPERTIES = [...STANDARD_PROPERTIES.keys()]
const BINDING_USES = [
  'tracks.*.binding',
  'paths.*.binding',
  'rotations.*.binding',
  'origin',
  'paths.*.points.*',
  'clips.*.binding',
  'cameras.*.follow',
  'cameras.*.lookAt',
  'shots.*.around',
]
const DECLARATIONS = ['cameras.*.binding', 'props.*.binding', 'videos.*.binding']
const SEQUENCE_NAMES = [
  ...BINDING_USES,
  ...DECLARATIONS,
  ...['shots.*.camera', 'sequences.*.bindings.*.*'],
  ...['tracks.*.property', 'clips.*.clip', 'cues.*.name', 'waits.*.signal'],
  ...['subtitles.*.id', 'sounds.*.id', 'videos.*.id'],
]
const PACK_TABLES = [
  'levels',
  'cutscenes',
  'loadouts',
  'pilots',
  'speakers',
  'effects',
  'voices',
  'languages',
  'actors',
  'emotes',
]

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
  const unusedExits = selectValues(pack, 'cutscenes.*')
    .filter(({ value }) => isBackground(value) && selectValues(value, 'exit').length > 0)
    .map(({ path }) => ({
      path: [...path, 'exit'],
      cause: 'a cutscene that does not hold "input" ends on its last frame, so its exit does nothing',
    }))
  const disguised = [...disguisedKeys(pack, PACK_TABLES), ...disguisedAmong(select(pack, 'levels.*.ambience.*.id'))]
  return [...unheld, ...unseated, ...unusedExits, ...disguised, ...misspeltCategories(pack)]
}

/** The same for one of a pack's languages, at paths within it. */
export function languageWarnings(language: unknown, pack: unknown): FaultAtPath[] {
  return [...disguisedKeys(language, ['subtitles', 'voices', 'speakers']), ...misspeltSpeakers(language, pack)]
}

function disguisedKeys(data: unknown, tables: readonly string[]): FaultAtPath[] {
  const keys = tables.flatMap((table) => keysAt(data, `${table}.*`).map((text) => ({ path: [table, text], text })))
  return disguisedAmong(keys).map((warning) => ({ ...warning, inKey: true }))
}

function misspeltCategories(pack: unknown): FaultAtPath[] {
  const categories = categoriesOf(pack)
  return HOLDS.flatMap((pattern) => select(pack, pattern))
    .filter(({ text }) => text.includes('.') && !categories.some((category) => tagCovers(text, category)))
    .filter(({ text }) => isSlip(text, nearest(text, categories, 1)))
    .map(({ path, text }) => ({
      path,
      cause: `no source of the pack has the category ${JSON.stringify(text)}${didYouMean(text, categories)}`,
    }))
}

/** A subtitle or a line's tag may name a speaker that the pack does not list. */
function misspeltSpeakers(language: unknown, pack: unknown): FaultAtPath[] {
  const speakers = keysAt(pack, 'speakers.*')
  return selectValues(language, 'speakers.*')
    .map(({ path }) => ({ path, name: String(path.at(-1)) }))
    .filter(({ name }) => !speakerNamed(name, speakers) && isSlip(name, nearest(name, speakers, 1)))
    .map(({ path, name }) => ({
      path,
      cause: `the pack has no speaker ${JSON.stringify(name)}${didYouMean(name, speakers)}`,
      inKey: true,
    }))
}

/** A binding or a property may have any name, so one that is one slip away from a known name is only suspect. */
export function sequenceWarnings(sequence: unknown): FaultAtPath[] {
  const declared = DECLARATIONS.flatMap((pattern) => select(sequence, pattern).map(({ text }) => text))
  const own = new Set(declared)
  const known = new Set([...RESERVED_BINDINGS, ...unlessMany(own)])
  const isNearBinding = nearOneOf(known)
  const bindings = BINDING_USES.flatMap((pattern) =>
    select(sequence, pattern, (name) => !own.has(name) && isNearBinding(name)),
  ).map(({ path, text }) => ({
    path,
    cause: `${JSON.stringify(text)} is taken for one of the host's entities${didYouMean(text, known)}`,
  }))
  const properties = select(sequence, 'tracks.*.property', nearOneOf(new Set(DRAWN_PROPERTIES))).map(
    ({ path, text }) => ({
      path,
      cause: `${JSON.stringify(text)} is taken for one of the host's own properties${didYouMean(text, DRAWN_PROPERTIES)}`,
    }),
  )
  const disguised = disguisedAmong(SEQUENCE_NAMES.flatMap((pattern) => select(sequence, pattern, isDisguised)))
  return [...bindings, ...properties, ...disguised]
}

/** Tells whether a name is one slip away from a known one, and is not itself known. */
function nearOneOf(known: ReadonlySet<string>): (name: string) => boolean {
  const answers = new Map<string, boolean>()
  const isNear = (name: string): boolean => isSlip(name, nearest(name, known, 1))
  return (name) => !known.has(name) && ensure(answers, name, isNear)
}

/** Its twin may be in the host's code, so such a name is suspect even alone. */
function disguisedAmong(names: readonly FoundText[]): FaultAtPath[] {
  return names
    .filter(({ text }) => isDisguised(text))
    .map(({ path, text }) => ({
      path,
      cause: `this is "${revealed(text)}", with a character that is easy to miss, so it matches no name that only looks the same`,
    }))
}
