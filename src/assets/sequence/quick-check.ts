import { EASE_NAMES } from '../../sequence/ease.js'
import { isRecord } from '../fields.js'
import type { Loose } from './entries.js'
import { LIMITS } from './limits.js'

// The schema takes many times as long over a key as JSON.parse does. These tests pass only what it would pass, so that
// it need see only the rest, for which it has the words.

const EASES = new Set<unknown>(EASE_NAMES)
const TYPES = new Set<unknown>([undefined, 'number', 'color', 'boolean', 'string'])
const TRACK_FIELDS = new Set(['binding', 'property', 'type', 'keep', 'keys', 'meta'])
const LINE_FIELDS = new Set(['time', 'duration', 'text', 'speaker', 'id', 'meta'])
const CUE_FIELDS = new Set(['time', 'name', 'onSkip', 'payload', 'meta'])

function within(value: unknown, min: number = -LIMITS.magnitude, max: number = LIMITS.magnitude): boolean {
  return typeof value === 'number' && value >= min && value <= max
}

function isText(value: unknown): boolean {
  return typeof value === 'string' && /\S/.test(value)
}

function hasOnly(entry: unknown, fields: ReadonlySet<string>): entry is Loose {
  if (!isRecord(entry)) return false
  for (const field in entry) if (!fields.has(field)) return false
  return true
}

function isEase(ease: unknown): boolean {
  if (!Array.isArray(ease)) return ease === undefined || EASES.has(ease)
  return ease.length === 4 && within(ease[0], 0, 1) && within(ease[1]) && within(ease[2], 0, 1) && within(ease[3])
}

function isKey(key: unknown): key is Loose {
  if (!isRecord(key)) return false
  for (const field in key)
    if (field !== 'time' && field !== 'value' && field !== 'ease' && field !== 'meta') return false
  return within(key.time, 0) && isEase(key.ease)
}

function isTrackKey(key: unknown): boolean {
  return isKey(key) && (within(key.value) || typeof key.value === 'string' || typeof key.value === 'boolean')
}

function isTrack(track: unknown): boolean {
  return (
    hasOnly(track, TRACK_FIELDS) &&
    isText(track.binding) &&
    isText(track.property) &&
    TYPES.has(track.type) &&
    (track.keep === undefined || typeof track.keep === 'boolean') &&
    Array.isArray(track.keys) &&
    track.keys.length > 0 &&
    track.keys.every(isTrackKey)
  )
}

function isCue(cue: unknown): boolean {
  if (!hasOnly(cue, CUE_FIELDS)) return false
  return (
    within(cue.time, 0) &&
    isText(cue.name) &&
    (cue.onSkip === undefined || cue.onSkip === 'drop' || cue.onSkip === 'fire')
  )
}

function isLine(line: unknown): boolean {
  if (!hasOnly(line, LINE_FIELDS)) return false
  const { time, duration, text, speaker = text, id = text } = line
  return within(time, 0) && within(duration, Number.MIN_VALUE) && isText(text) && isText(speaker) && isText(id)
}

function isVector(value: unknown, shortest: number): boolean {
  return (
    Array.isArray(value) &&
    (value.length === shortest || value.length === shortest + 1) &&
    value.every((part) => within(part))
  )
}

/** The list's start, if every item passes. Two items satisfy any least length. */
function trimmed(list: unknown, passes: (item: unknown) => boolean): unknown {
  return Array.isArray(list) && list.every(passes) ? list.slice(0, 2) : list
}

function trimEach(list: unknown, tests: Readonly<Record<string, (item: unknown) => boolean>>): unknown {
  if (!Array.isArray(list)) return list
  return list.map((entry) => {
    if (!isRecord(entry)) return entry
    const fields = Object.entries(tests).filter(([field]) => field in entry)
    return { ...entry, ...Object.fromEntries(fields.map(([field, passes]) => [field, trimmed(entry[field], passes)])) }
  })
}

/** The file without the bulk of its long lists where they are sound. The schema finds the same faults in both. */
export function withoutSoundItems(data: Loose): Loose {
  return {
    ...data,
    tracks: trimEach(trimmed(data.tracks, isTrack), { keys: isTrackKey }),
    paths: trimEach(data.paths, {
      keys: (key) => isKey(key) && within(key.value, 0, 1),
      points: (point) => isVector(point, 2),
    }),
    rotations: trimEach(data.rotations, { keys: (key) => isKey(key) && isVector(key.value, 3) }),
    subtitles: trimmed(data.subtitles, isLine),
    cues: trimmed(data.cues, isCue),
  }
}
