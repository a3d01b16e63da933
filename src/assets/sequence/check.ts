import { PLAYER, PLAYER_PROXY, SCREEN } from '../../sequence/names.js'
import { TIME_SLACK } from '../../sequence/timeline.js'
import type { FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { checkDrivers } from './check-drivers.js'
import { pastDuration } from './check-keys.js'
import { PLAYER_IS_FIXED } from './check-tracks.js'
import { entriesOf, isNumber, itemsOf, type Loose, quote, seconds } from './entries.js'

export const RESERVED_BINDINGS: readonly string[] = [PLAYER, PLAYER_PROXY, SCREEN]

/** Hints compare a name with every camera's, which is too slow for a runaway file. */
const MOST_CANDIDATES = 200

/** Every fault of one file that its schema cannot see. It tolerates faults of shape. */
export function* checkSequence(data: Loose): Generator<FaultAtPath> {
  const names = Array.from(entriesOf(data.cameras), ([camera]) => camera.binding)
  const cameras = new Set(
    names.filter((name): name is string => typeof name === 'string' && !RESERVED_BINDINGS.includes(name)),
  )
  yield* checkDrivers(data, cameras)
  yield* checkTimes(data)
  yield* checkDeclarations(data)
  yield* checkShots(data, cameras)
  yield* checkTargets(data, cameras)
  yield* checkMarks(data, cameras)
  yield* checkWaits(data)
}

function* checkTimes(data: Loose): Generator<FaultAtPath> {
  const { duration } = data
  if (!isNumber(duration) || duration <= 0) return
  for (const list of ['shots', 'clips', 'subtitles', 'sounds', 'videos', 'waits', 'cues', 'sequences']) {
    for (const [entry, index] of entriesOf(data[list])) {
      const { time } = entry
      if (!isNumber(time)) continue
      // A sound or a video may run on through the exit fade.
      const field = list === 'shots' ? 'blend' : 'duration'
      const length = list === 'sounds' || list === 'videos' ? 0 : entry[field]
      if (time > duration) yield { path: [list, index, 'time'], cause: pastDuration(time, duration) }
      else if (isNumber(length) && time + length > duration + TIME_SLACK) {
        yield {
          path: [list, index, field],
          cause: `it ends too late: ${pastDuration(seconds(time + length), duration)}`,
        }
      }
    }
  }
}

function* checkDeclarations(data: Loose): Generator<FaultAtPath> {
  const declared = new Map<string, string>()
  for (const list of ['cameras', 'props', 'videos']) {
    for (const [{ binding }, index] of entriesOf(data[list])) {
      if (typeof binding !== 'string') continue
      const path = [list, index, 'binding']
      const earlier = declared.get(binding)
      if (RESERVED_BINDINGS.includes(binding)) yield { path, cause: `${quote(binding)} is a reserved name` }
      else if (earlier) yield { path, cause: `${quote(binding)} is already the name of ${earlier}` }
      // Videos may take turns on one prop.
      else if (list !== 'videos') declared.set(binding, `${list}[${index}]`)
    }
  }
}

function* checkWaits(data: Loose): Generator<FaultAtPath> {
  for (const [wait, index] of entriesOf(data.waits)) {
    if ('story' in wait === 'signal' in wait) {
      yield { path: ['waits', index], cause: 'a wait names either a "story" or a "signal"' }
    } else if ('signal' in wait && 'knot' in wait) {
      yield { path: ['waits', index, 'knot'], cause: 'only a wait for a "story" has a knot' }
    } else if ('story' in wait && 'timeout' in wait) {
      yield {
        path: ['waits', index, 'timeout'],
        cause: 'only a wait for a "signal" times out. A conversation waits for the player',
      }
    }
  }
}

/** An origin, or a path's named point, is where something stood before the sequence began. */
function* checkMarks(data: Loose, cameras: ReadonlySet<string>): Generator<FaultAtPath> {
  const own = new Set<unknown>([SCREEN, ...cameras])
  for (const list of ['props', 'videos']) for (const [{ binding }] of entriesOf(data[list])) own.add(binding)
  const followers = new Set(
    [...entriesOf(data.cameras)].filter(([camera]) => 'follow' in camera).map(([{ binding }]) => binding),
  )
  const notAMark = (name: string): string =>
    `${quote(name)} stands nowhere before the sequence begins. Name ${PLAYER} or one of the host's bindings`
  if (typeof data.origin === 'string' && own.has(data.origin)) yield { path: ['origin'], cause: notAMark(data.origin) }
  for (const [{ binding, points }, index] of entriesOf(data.paths)) {
    for (const [at, point] of itemsOf(points).entries()) {
      if (typeof point !== 'string') continue
      const path = ['paths', index, 'points', at]
      if (own.has(point)) yield { path, cause: notAMark(point) }
      else if (followers.has(binding)) {
        yield { path, cause: `the path of a camera with "follow" holds offsets, so it cannot name ${quote(point)}` }
      }
    }
  }
}

function* checkShots(data: Loose, cameras: ReadonlySet<string>): Generator<FaultAtPath> {
  const starts = new Map<number, number>()
  for (const [{ time, camera }, index] of entriesOf(data.shots)) {
    if (typeof camera === 'string' && !cameras.has(camera)) {
      const hint = cameras.size <= MOST_CANDIDATES ? didYouMean(camera, cameras) : ''
      yield { path: ['shots', index, 'camera'], cause: `"cameras" has no ${quote(camera)}${hint}` }
    }
    if (!isNumber(time)) continue
    const earlier = starts.get(time)
    if (earlier === undefined) starts.set(time, index)
    else yield { path: ['shots', index, 'time'], cause: `duplicate shot time: shots[${earlier}] is also at ${time}` }
  }
}

/** Follows, look-ats, clips and renames all need an entity. */
function* checkTargets(data: Loose, cameras: ReadonlySet<string>): Generator<FaultAtPath> {
  function* needEntity(name: unknown, path: FaultAtPath['path']): Generator<FaultAtPath> {
    if (name === SCREEN) yield { path, cause: `expected an entity or a prop, and ${SCREEN} is neither` }
    else if (typeof name === 'string' && cameras.has(name)) {
      yield { path, cause: `expected an entity or a prop, and ${quote(name)} is a camera` }
    }
  }
  for (const [camera, index] of entriesOf(data.cameras)) {
    for (const field of ['follow', 'lookAt']) yield* needEntity(camera[field], ['cameras', index, field])
  }
  for (const [{ binding }, index] of entriesOf(data.clips)) {
    if (binding === PLAYER) yield { path: ['clips', index, 'binding'], cause: PLAYER_IS_FIXED }
    yield* needEntity(binding, ['clips', index, 'binding'])
  }
  for (const [nested, index] of entriesOf(data.sequences)) {
    const renamed = new Set<unknown>()
    for (const [{ from, to }, rename] of entriesOf(nested.bindings)) {
      const path = ['sequences', index, 'bindings', rename]
      yield* needEntity(to, [...path, 'to'])
      if (from === SCREEN) yield { path: [...path, 'from'], cause: `${SCREEN} cannot be renamed` }
      else if (typeof from === 'string' && renamed.has(from)) {
        yield { path: [...path, 'from'], cause: `${quote(from)} is renamed twice` }
      }
      renamed.add(from)
    }
  }
}
