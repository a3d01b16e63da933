import type { RigRole } from '../../rig/port.js'
import { isRecord } from '../fields.js'
import type { MediaKind } from '../loader-port.js'
import { nearest } from '../nearest.js'
import { select } from '../select.js'
import { isSheet } from '../sheet/is-sheet.js'

export type FileKind = 'pack' | 'sequence' | 'rig' | 'language'

/** What the file at a reference must be. */
export type Need = 'sequence' | 'subtitles' | RigRole | MediaKind

/** A scenario is known only so that it is not checked as something else. */
type KeyedKind = Exclude<FileKind, 'language'> | 'scenario'

const KEYS: Readonly<Record<KeyedKind, readonly string[]>> = {
  pack: [
    'levels',
    'loadouts',
    'pilots',
    'cutscenes',
    'speakers',
    'voices',
    'effects',
    'languages',
    'actors',
    'emotes',
    'commands',
    'renamed',
    'styles',
  ],
  sequence: [
    'duration',
    'tracks',
    'cues',
    'paths',
    'cameras',
    'shots',
    'subtitles',
    'sounds',
    'props',
    'sequences',
    'videos',
    'waits',
    'origin',
    'rotations',
  ],
  rig: ['kind', 'parts', 'frames', 'image', 'states', 'reactions'],
  scenario: ['content', 'steps', 'seconds', 'ticks', 'loads'],
}

/** Where each kind of file names others. Stories and sheets are followed by their own checks. */
export const REFERENCES: Readonly<Record<FileKind, Readonly<Record<string, Need>>>> = {
  pack: {
    'levels.*.intro.sequence': 'sequence',
    'levels.*.ambience.*.sound': 'sound',
    'levels.*.music': 'sound',
    'levels.*.backdrop.image': 'image',
    'loadouts.*.icon': 'image',
    'loadouts.*.visuals': 'ship',
    'loadouts.*.cockpit': 'cockpit',
    'pilots.*.icon': 'image',
    'pilots.*.visuals': 'pilot',
    'cutscenes.*.sequence': 'sequence',
    'effects.*.sound': 'sound',
    'speakers.*.portrait': 'pilot',
    'emotes.*': 'image',
    'voices.*': 'sound',
    'languages.*.voices.*': 'sound',
    'languages.*.files.*': 'subtitles',
  },
  language: { 'voices.*': 'sound', 'files.*': 'subtitles' },
  sequence: {
    'sequences.*.sequence': 'sequence',
    'props.*.rig': 'prop',
    'sounds.*.sound': 'sound',
    'videos.*.video': 'video',
    subtitles: 'subtitles',
  },
  rig: { image: 'image', 'frames.*.image': 'image', 'parts.*.image': 'image' },
}

/**
 * A language shares its keys with packs and sequences, so what they hold tells it apart. One that is `expected` need
 * only have no key of theirs alone.
 */
export function isLanguage(data: unknown, expected = false): boolean {
  if (!isRecord(data)) return false
  const foreign = Object.values(KEYS)
    .flat()
    .filter((key) => !['subtitles', 'speakers', 'voices'].includes(key))
  if (foreign.some((key) => key in data)) return false
  return (
    expected ||
    ['locale', 'files', 'words'].some((key) => key in data) ||
    isRecord(data.subtitles) ||
    select(data, 'speakers.*').length > 0
  )
}

/** Tells a file's kind by its keys. A misspelt key counts for a little, so that it can be reported as one. */
export function kindOf(data: unknown): KeyedKind | 'language' | 'sheet' | 'story' | undefined {
  if (isSheet(data)) return 'sheet'
  if (isRecord(data) && 'inkVersion' in data) return 'story'
  if (isLanguage(data)) return 'language'
  const keys = isRecord(data) ? Object.keys(data) : []
  const score = (kind: KeyedKind): number =>
    keys.reduce((sum, key) => sum + (KEYS[kind].includes(key) ? 4 : nearest(key, KEYS[kind]) ? 1 : 0), 0)
  const [best] = (Object.keys(KEYS) as KeyedKind[]).sort((a, b) => score(b) - score(a))
  return score(best) > 0 ? best : undefined
}
