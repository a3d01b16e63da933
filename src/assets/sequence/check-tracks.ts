import type { ValueType } from '../../sequence/data.js'
import {
  CAMERA_3D_PROPERTIES,
  CAMERA_PROPERTIES,
  isScreenEffect,
  PLAYER,
  PLAYER_PROXY,
  SCREEN,
  SCREEN_PROPERTIES,
  STANDARD_PROPERTIES,
} from '../../sequence/names.js'
import type { FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { checkKeys, statedType } from './check-keys.js'
import { entriesOf, isNumber, type Loose, quote } from './entries.js'

export const PLAYER_IS_FIXED = `${PLAYER} is the real pawn, which a sequence cannot move or change: a camera may only follow it or look at it. Animate ${PLAYER_PROXY} instead`

export type Cameras = ReadonlySet<string>

const KEYABLE: readonly string[] = [...CAMERA_PROPERTIES, ...CAMERA_3D_PROPERTIES]

export function* checkTrack(track: Loose, duration: unknown, cameras: Cameras): Generator<FaultAtPath> {
  const [binding, property] = [track.binding, track.property].map((name) => (typeof name === 'string' ? name : ''))
  const onScreen = isScreenEffect(binding, property)
  const onCamera = cameras.has(binding)
  const stated = statedType(track)
  let expected: ValueType | undefined = stated ? undefined : STANDARD_PROPERTIES.get(property)

  if (binding === PLAYER) yield { path: ['binding'], cause: PLAYER_IS_FIXED }
  if (onScreen || onCamera) {
    expected = 'number'
    if (stated && stated !== 'number') yield { path: ['type'], cause: `${quote(property)} is always a number here` }
    if (track.keep === true) yield cannotKeep(binding)
  }
  if (property && onCamera && !KEYABLE.includes(property)) {
    yield unknownProperty('a camera', property, KEYABLE)
  }
  if (property && binding === SCREEN && !onScreen && !stated) yield unknownProperty(SCREEN, property, SCREEN_PROPERTIES)
  yield* checkKeys(track, duration, expected)
  if (onScreen) yield* checkScreenValues(track)
  if (onCamera && property === 'zoom') {
    for (const [{ value }, index] of entriesOf(track.keys)) {
      if (isNumber(value) && value <= 0) yield badValue(index, `zoom must be above 0, found ${value}`)
    }
  }
  if (onCamera && property === 'fov') {
    for (const [{ value }, index] of entriesOf(track.keys)) {
      if (isNumber(value) && (value <= 0 || value >= 180))
        yield badValue(index, `fov must be between 0 and 180 degrees, found ${value}`)
    }
  }
}

function* checkScreenValues(track: Loose): Generator<FaultAtPath> {
  const keys = [...entriesOf(track.keys)]
  for (const [{ value }, index] of keys) {
    if (!isNumber(value)) continue
    if (track.property === 'fade' && value > 0 && index === keys.at(-1)?.[1]) {
      yield badValue(index, `a fade must end at 0, but ends at ${value}. The runtime makes the exit fade itself`)
    } else if (value < 0 || value > 1) yield badValue(index, `${track.property} must be from 0 to 1, found ${value}`)
  }
}

function badValue(index: number, cause: string): FaultAtPath {
  return { path: ['keys', index, 'value'], cause }
}

export function cannotKeep(binding: string): FaultAtPath {
  return { path: ['keep'], cause: `${quote(binding)} ends with the sequence, so it cannot keep a value` }
}

function unknownProperty(owner: string, property: string, known: readonly string[]): FaultAtPath {
  const cause = `${owner} has no property ${quote(property)}, only ${known.join(', ')}${didYouMean(property, known)}`
  return { path: ['property'], cause }
}
