import { inOrder } from '../../sequence/lists.js'
import { PLAYER, PLAYER_PROXY, SCREEN } from '../../sequence/names.js'
import { TIME_SLACK } from '../../sequence/timeline.js'
import { didYouMean, unlessMany } from '../nearest.js'
import { checkDrivers } from './check-drivers.js'
import { pastDuration } from './check-keys.js'
import { type Cameras, PLAYER_IS_FIXED } from './check-tracks.js'
import { eachEntry, isNumber, itemsOf, type Loose, quote, type Report, seconds } from './entries.js'

export const RESERVED_BINDINGS: readonly string[] = [PLAYER, PLAYER_PROXY, SCREEN]

/** Every fault of one file that its schema cannot see. It tolerates faults of shape. */
export function checkSequence(data: Loose, report: Report): void {
  const cameras = checkDeclarations(data, report)
  checkDrivers(data, cameras, report)
  checkTimes(data, report)
  checkShots(data, cameras, report)
  checkTargets(data, cameras, report)
  checkMarks(data, cameras, report)
  checkWaits(data, report)
}

function checkTimes(data: Loose, report: Report): void {
  const { duration } = data
  if (!isNumber(duration) || duration <= 0) return
  for (const list of ['shots', 'clips', 'subtitles', 'sounds', 'videos', 'waits', 'cues', 'sequences']) {
    const field = list === 'shots' ? 'blend' : 'duration'
    // A sound or a video may run on through the exit fade.
    const runsOn = list === 'sounds' || list === 'videos'
    eachEntry(data[list], (entry, index) => {
      const { time, [field]: length } = entry
      if (!isNumber(time)) return
      if (time > duration) report([list, index, 'time'], pastDuration(time, duration))
      else if (!runsOn && isNumber(length) && time + length > duration + TIME_SLACK) {
        report([list, index, field], `it ends too late: ${pastDuration(seconds(time + length), duration)}`)
      }
    })
  }
}

/** Gives the cameras that it has found. */
function checkDeclarations(data: Loose, report: Report): Cameras {
  /** From a name to its place in the list. */
  const [cameras, props] = [new Map<string, number>(), new Map<string, number>()]
  // Videos may take turns on one prop, so they reserve no name.
  for (const [list, declared] of [['cameras', cameras], ['props', props], ['videos']] as const) {
    eachEntry(data[list], ({ binding }, index) => {
      if (typeof binding !== 'string') return
      const earlier = cameras.get(binding) ?? props.get(binding)
      if (RESERVED_BINDINGS.includes(binding)) report([list, index, 'binding'], `${quote(binding)} is a reserved name`)
      else if (earlier !== undefined) {
        const owner = `${cameras.has(binding) ? 'cameras' : 'props'}[${earlier}]`
        report([list, index, 'binding'], `${quote(binding)} is already the name of ${owner}`)
      } else declared?.set(binding, index)
    })
  }
  return cameras
}

function checkWaits(data: Loose, report: Report): void {
  eachEntry(data.waits, (wait, index) => {
    if ('story' in wait === 'signal' in wait) report(['waits', index], 'a wait names either a "story" or a "signal"')
    else if ('signal' in wait && 'knot' in wait)
      report(['waits', index, 'knot'], 'only a wait for a "story" has a knot')
    else if ('story' in wait && 'timeout' in wait) {
      report(['waits', index, 'timeout'], 'only a wait for a "signal" times out. A conversation waits for the player')
    }
  })
}

/** An origin, or a path's named point, is where something stood before the sequence began. */
function checkMarks(data: Loose, cameras: Cameras, report: Report): void {
  if (data.origin === undefined && data.paths === undefined) return
  const own = new Set<unknown>([SCREEN, ...cameras.keys()])
  for (const list of ['props', 'videos']) eachEntry(data[list], ({ binding }) => own.add(binding))
  const followers = new Set<unknown>()
  eachEntry(data.cameras, (camera) => 'follow' in camera && followers.add(camera.binding))
  const notAMark = (name: string): string =>
    `${quote(name)} stands nowhere before the sequence begins. Name ${PLAYER} or one of the host's bindings`
  if (typeof data.origin === 'string' && own.has(data.origin)) report(['origin'], notAMark(data.origin))
  eachEntry(data.paths, ({ binding, points }, index) => {
    itemsOf(points).forEach((point, at) => {
      if (typeof point !== 'string') return
      const path = ['paths', index, 'points', at]
      if (own.has(point)) report(path, notAMark(point))
      else if (followers.has(binding)) {
        report(path, `the path of a camera with "follow" holds offsets, so it cannot name ${quote(point)}`)
      }
    })
  })
}

function checkShots(data: Loose, cameras: Cameras, report: Report): void {
  const starts: { time: number; index: number }[] = []
  eachEntry(data.shots, ({ time, camera }, index) => {
    if (typeof camera === 'string' && !cameras.has(camera)) {
      const hint = didYouMean(camera, unlessMany(cameras))
      report(['shots', index, 'camera'], `"cameras" has no ${quote(camera)}${hint}`)
    }
    if (isNumber(time)) starts.push({ time, index })
  })
  let earlier: (typeof starts)[number] | undefined
  for (const start of inOrder(starts, ({ time }) => time)) {
    if (start.time !== earlier?.time) earlier = start
    else report(['shots', start.index, 'time'], `duplicate shot time: shots[${earlier.index}] is also at ${start.time}`)
  }
}

/** Follows, look-ats, clips and renames all need an entity. */
function checkTargets(data: Loose, cameras: Cameras, report: Report): void {
  const needEntity = (name: unknown, ...path: (string | number)[]): void => {
    if (name === SCREEN) report(path, `expected an entity or a prop, and ${SCREEN} is neither`)
    else if (typeof name === 'string' && cameras.has(name)) {
      report(path, `expected an entity or a prop, and ${quote(name)} is a camera`)
    }
  }
  eachEntry(data.cameras, ({ follow, lookAt }, index) => {
    needEntity(follow, 'cameras', index, 'follow')
    needEntity(lookAt, 'cameras', index, 'lookAt')
  })
  eachEntry(data.shots, ({ around }, index) => needEntity(around, 'shots', index, 'around'))
  eachEntry(data.clips, ({ binding }, index) => {
    if (binding === PLAYER) report(['clips', index, 'binding'], PLAYER_IS_FIXED)
    needEntity(binding, 'clips', index, 'binding')
  })
  eachEntry(data.sequences, (nested, index) => {
    const renamed = new Set<unknown>()
    eachEntry(nested.bindings, ({ from, to }, rename) => {
      const path = ['sequences', index, 'bindings', rename]
      needEntity(to, ...path, 'to')
      if (from === SCREEN) report([...path, 'from'], `${SCREEN} cannot be renamed`)
      else if (typeof from === 'string' && renamed.has(from))
        report([...path, 'from'], `${quote(from)} is renamed twice`)
      renamed.add(from)
    })
  })
}
