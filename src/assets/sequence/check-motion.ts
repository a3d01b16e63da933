import type { PathData } from '../../sequence/data.js'
import { is3dPath, PLAYER, SCREEN } from '../../sequence/names.js'
import { isRecord } from '../fields.js'
import { checkKeyTimes } from './check-keys.js'
import { type Cameras, cannotKeep, PLAYER_IS_FIXED } from './check-tracks.js'
import { eachEntry, itemsOf, type Loose, quote, type Report } from './entries.js'

/** It tolerates faults of shape. */
export function isIn3d({ points, dimensions }: Loose): boolean {
  return is3dPath({ points: itemsOf(points), dimensions } as PathData)
}

function checkMover(entry: Loose, duration: unknown, cameras: Cameras, report: Report): void {
  const { binding, keep } = entry
  if (binding === PLAYER) report(['binding'], PLAYER_IS_FIXED)
  if (keep === true && cameras.has(binding as string)) report(['keep'], cannotKeep(binding as string))
  checkKeyTimes(entry, duration, report)
}

function checkClips(clips: unknown, field: string, onCamera: boolean, report: Report): void {
  if (clips !== undefined && onCamera) report([field], 'a camera has no clips')
  else if (isRecord(clips) && Object.keys(clips).length === 0)
    report([field], 'needs a clip for at least one direction')
}

export function checkPath(path: Loose, duration: unknown, cameras: Cameras, report: Report): void {
  const is3d = isIn3d(path)
  const onCamera = cameras.has(path.binding as string)
  if (path.binding === SCREEN) report(['binding'], `${SCREEN} cannot move. Put the path on a camera`)
  if (onCamera && path.orient === true && !is3d) {
    report(['orient'], 'a camera does not turn along a path. Key its "roll"')
  }
  checkClips(path.walk, 'walk', onCamera, report)
  checkClips(path.idle, 'idle', onCamera, report)
  checkMover(path, duration, cameras, report)
  const stray = itemsOf(path.points).findIndex((point) => Array.isArray(point) && point.length === (is3d ? 2 : 3))
  if (stray >= 0) report(['points', stray], `expected ${is3d ? '[x, y, z]' : '[x, y]'}, like the rest of the path`)
}

export function checkRotation(rotation: Loose, duration: unknown, cameras: Cameras, report: Report): void {
  if (rotation.binding === SCREEN) report(['binding'], `${SCREEN} cannot turn. Turn a camera`)
  checkMover(rotation, duration, cameras, report)
  eachEntry(rotation.keys, ({ value }, index) => {
    if (itemsOf(value).length === 4 && itemsOf(value).every((part) => part === 0)) {
      report(['keys', index, 'value'], `${quote(value)} is no rotation. [0, 0, 0, 1] is no turn`)
    }
  })
}
