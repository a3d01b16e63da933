import type { ValueType } from '../../sequence/data.js'
import {
  CAMERA_PROPERTIES,
  isScreenEffect,
  PLAYER,
  PLAYER_PROXY,
  pathProperties,
  SCREEN,
  SCREEN_PROPERTIES,
  STANDARD_PROPERTIES,
} from '../../sequence/names.js'
import type { FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { checkKeys, checkKeyTimes, statedType } from './check-keys.js'
import { entriesOf, isNumber, type Loose, quote } from './entries.js'

export const PLAYER_IS_FIXED = `${PLAYER} is the real pawn, which a sequence cannot move or change: a camera may only follow it or look at it. Animate ${PLAYER_PROXY} instead`

type Cameras = ReadonlySet<string>

/** Checks the tracks and the paths, which drive properties alike. */
export function* checkDrivers(data: Loose, cameras: Cameras): Generator<FaultAtPath> {
  const drivers = new Map<string, string>()
  for (const list of ['tracks', 'paths']) {
    for (const [entry, index] of entriesOf(data[list])) {
      const isTrack = list === 'tracks'
      const flaws = isTrack ? checkTrack(entry, data.duration, cameras) : checkPath(entry, data.duration, cameras)
      for (const { path, cause } of flaws) yield { path: [list, index, ...path], cause }
      for (const property of isTrack ? [entry.property] : pathProperties(entry.orient === true)) {
        if (typeof entry.binding !== 'string' || typeof property !== 'string') continue
        const pair = JSON.stringify([entry.binding, property])
        const earlier = drivers.get(pair)
        if (earlier) {
          yield {
            path: [list, index],
            cause: `${earlier} already drives ${quote(property)} of ${quote(entry.binding)}`,
          }
        } else drivers.set(pair, `${list}[${index}]`)
      }
    }
  }
}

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
  if (property && onCamera && !CAMERA_PROPERTIES.some((name) => name === property)) {
    yield unknownProperty('a camera', property, CAMERA_PROPERTIES)
  }
  if (property && binding === SCREEN && !onScreen && !stated) yield unknownProperty(SCREEN, property, SCREEN_PROPERTIES)
  yield* checkKeys(track, duration, expected)
  if (onScreen) yield* checkScreenValues(track)
  if (onCamera && property === 'zoom') {
    for (const [{ value }, index] of entriesOf(track.keys)) {
      if (isNumber(value) && value <= 0) yield badValue(index, `zoom must be above 0, found ${value}`)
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

function* checkPath(path: Loose, duration: unknown, cameras: Cameras): Generator<FaultAtPath> {
  const { binding } = path
  if (binding === PLAYER) yield { path: ['binding'], cause: PLAYER_IS_FIXED }
  if (binding === SCREEN) yield { path: ['binding'], cause: `${SCREEN} cannot move. Put the path on a camera` }
  if (typeof binding === 'string' && cameras.has(binding)) {
    if (path.orient === true) yield { path: ['orient'], cause: 'a camera does not turn along a path. Key its "roll"' }
    if (path.keep === true) yield cannotKeep(binding)
  }
  yield* checkKeyTimes(path, duration)
}

function badValue(index: number, cause: string): FaultAtPath {
  return { path: ['keys', index, 'value'], cause }
}

function cannotKeep(binding: string): FaultAtPath {
  return { path: ['keep'], cause: `${quote(binding)} ends with the sequence, so it cannot keep a value` }
}

function unknownProperty(owner: string, property: string, known: readonly string[]): FaultAtPath {
  const cause = `${owner} has no property ${quote(property)}, only ${known.join(', ')}${didYouMean(property, known)}`
  return { path: ['property'], cause }
}
