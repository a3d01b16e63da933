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
import { didYouMean } from '../nearest.js'
import { checkKeys, statedType } from './check-keys.js'
import { eachEntry, isNumber, itemsOf, type Loose, quote, type Report } from './entries.js'

export const PLAYER_IS_FIXED = `${PLAYER} is the real pawn, which a sequence cannot move or change: a camera may only follow it or look at it. Animate ${PLAYER_PROXY} instead`

/** From each camera's name to its place in the list. */
export type Cameras = ReadonlyMap<string, number>

const KEYABLE: readonly string[] = [...CAMERA_PROPERTIES, ...CAMERA_3D_PROPERTIES]

export function checkTrack(track: Loose, duration: unknown, cameras: Cameras, report: Report): void {
  const binding = typeof track.binding === 'string' ? track.binding : ''
  const property = typeof track.property === 'string' ? track.property : ''
  const onScreen = isScreenEffect(binding, property)
  const onCamera = cameras.has(binding)
  const stated = statedType(track)
  let expected: ValueType | undefined = stated ? undefined : STANDARD_PROPERTIES.get(property)

  if (binding === PLAYER) report(['binding'], PLAYER_IS_FIXED)
  if (onScreen || onCamera) {
    expected = 'number'
    if (stated && stated !== 'number') report(['type'], `${quote(property)} is always a number here`)
    if (track.keep === true) report(['keep'], cannotKeep(binding))
  }
  if (property && onCamera && !KEYABLE.includes(property)) {
    report(['property'], unknownProperty('a camera', property, KEYABLE))
  }
  if (property && binding === SCREEN && !onScreen && !stated) {
    report(['property'], unknownProperty(SCREEN, property, SCREEN_PROPERTIES))
  }
  checkKeys(track, duration, report, expected)
  if (!onScreen && !onCamera) return
  const last = itemsOf(track.keys).length - 1
  eachEntry(track.keys, ({ value }, index) => {
    if (!isNumber(value)) return
    const cause = onScreen ? badScreenValue(property, value, index === last) : badCameraValue(property, value)
    if (cause) report(['keys', index, 'value'], cause)
  })
}

function badScreenValue(property: string, value: number, isLast: boolean): string | undefined {
  if (property === 'fade' && value > 0 && isLast) {
    return `a fade must end at 0, but ends at ${value}. The runtime makes the exit fade itself`
  }
  return value < 0 || value > 1 ? `${property} must be from 0 to 1, found ${value}` : undefined
}

function badCameraValue(property: string, value: number): string | undefined {
  if (property === 'zoom' && value <= 0) return `zoom must be above 0, found ${value}`
  if (property === 'fov' && (value <= 0 || value >= 180)) return `fov must be between 0 and 180 degrees, found ${value}`
  return undefined
}

export function cannotKeep(binding: string): string {
  return `${quote(binding)} ends with the sequence, so it cannot keep a value`
}

function unknownProperty(owner: string, property: string, known: readonly string[]): string {
  return `${owner} has no property ${quote(property)}, only ${known.join(', ')}${didYouMean(property, known)}`
}
