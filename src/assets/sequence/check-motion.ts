import type { PathData } from '../../sequence/data.js'
import { is3dPath, PLAYER, SCREEN } from '../../sequence/names.js'
import type { FaultAtPath } from '../fault.js'
import { isRecord } from '../fields.js'
import { checkKeyTimes } from './check-keys.js'
import { type Cameras, cannotKeep, PLAYER_IS_FIXED } from './check-tracks.js'
import { entriesOf, itemsOf, type Loose, quote } from './entries.js'

/** It tolerates faults of shape. */
export function isIn3d({ points, dimensions }: Loose): boolean {
  return is3dPath({ points: itemsOf(points), dimensions } as PathData)
}

function* checkMover(entry: Loose, duration: unknown, cameras: Cameras): Generator<FaultAtPath> {
  const { binding, keep } = entry
  if (binding === PLAYER) yield { path: ['binding'], cause: PLAYER_IS_FIXED }
  if (keep === true && cameras.has(binding as string)) yield cannotKeep(binding as string)
  yield* checkKeyTimes(entry, duration)
}

export function* checkPath(path: Loose, duration: unknown, cameras: Cameras): Generator<FaultAtPath> {
  const is3d = isIn3d(path)
  if (path.binding === SCREEN) yield { path: ['binding'], cause: `${SCREEN} cannot move. Put the path on a camera` }
  if (cameras.has(path.binding as string)) {
    if (path.orient === true && !is3d) {
      yield { path: ['orient'], cause: 'a camera does not turn along a path. Key its "roll"' }
    }
  }
  for (const field of ['walk', 'idle']) {
    const clips = path[field]
    if (clips !== undefined && cameras.has(path.binding as string))
      yield { path: [field], cause: 'a camera has no clips' }
    else if (isRecord(clips) && Object.keys(clips).length === 0) {
      yield { path: [field], cause: 'needs a clip for at least one direction' }
    }
  }
  yield* checkMover(path, duration, cameras)
  const points = itemsOf(path.points)
  const stray = points.findIndex((point) => Array.isArray(point) && point.length === (is3d ? 2 : 3))
  if (stray >= 0)
    yield { path: ['points', stray], cause: `expected ${is3d ? '[x, y, z]' : '[x, y]'}, like the rest of the path` }
}

export function* checkRotation(rotation: Loose, duration: unknown, cameras: Cameras): Generator<FaultAtPath> {
  if (rotation.binding === SCREEN) yield { path: ['binding'], cause: `${SCREEN} cannot turn. Turn a camera` }
  yield* checkMover(rotation, duration, cameras)
  for (const [{ value }, index] of entriesOf(rotation.keys)) {
    if (itemsOf(value).length === 4 && itemsOf(value).every((part) => part === 0)) {
      yield { path: ['keys', index, 'value'], cause: `${quote(value)} is no rotation. [0, 0, 0, 1] is no turn` }
    }
  }
}
