import type { RigRole } from '../../rig/port.js'
import { isRecord } from '../fields.js'
import type { MediaKind } from '../loader-port.js'
import { nearest } from '../nearest.js'

export type FileKind = 'pack' | 'sequence' | 'rig'

/** What the file at a reference must be. */
export type Need = 'sequence' | RigRole | MediaKind

/** A scenario is known only so that it is not checked as something else. */
type KnownKind = FileKind | 'scenario'

const KEYS: Readonly<Record<KnownKind, readonly string[]>> = {
  pack: ['levels', 'loadouts', 'pilots', 'cutscenes', 'effects', 'languages'],
  sequence: ['duration', 'tracks', 'cues', 'paths', 'cameras', 'shots', 'subtitles', 'sounds', 'props', 'sequences'],
  rig: ['kind', 'parts', 'frames', 'image', 'states', 'reactions'],
  scenario: ['content', 'steps', 'seconds', 'ticks', 'loads'],
}

/** Where each kind of file names others. */
export const REFERENCES: Readonly<Record<FileKind, Readonly<Record<string, Need>>>> = {
  pack: {
    'levels.*.intro.sequence': 'sequence',
    'levels.*.ambience.*.sound': 'sound',
    'levels.*.music': 'sound',
    'loadouts.*.icon': 'image',
    'loadouts.*.visuals': 'ship',
    'loadouts.*.cockpit': 'cockpit',
    'pilots.*.icon': 'image',
    'pilots.*.visuals': 'pilot',
    'cutscenes.*.sequence': 'sequence',
    'effects.*.sound': 'sound',
    'languages.*.voices.*': 'sound',
  },
  sequence: { 'sequences.*.sequence': 'sequence', 'props.*.rig': 'prop', 'sounds.*.sound': 'sound' },
  rig: { image: 'image', 'frames.*.image': 'image', 'parts.*.image': 'image' },
}

/** Tells a file's kind by its keys. A misspelt key counts for a little, so that it can be reported as one. */
export function kindOf(data: unknown): KnownKind | undefined {
  const keys = isRecord(data) ? Object.keys(data) : []
  const score = (kind: KnownKind): number =>
    keys.reduce((sum, key) => sum + (KEYS[kind].includes(key) ? 4 : nearest(key, KEYS[kind]) ? 1 : 0), 0)
  const [best] = (Object.keys(KEYS) as KnownKind[]).sort((a, b) => score(b) - score(a))
  return score(best) > 0 ? best : undefined
}
