import type { Handles, KeyData } from '../../sequence/data.js'
import type { PropertyValue } from '../../sequence/types.js'
import { isCssCurve, partOfCurve } from './curve.js'
import type { TheatreKeyframe } from './state.js'
import type { Lane } from './values.js'

export type Note = (text: string) => void

/** Two of our keys cannot share a time, so a jump takes this long, in seconds. */
const INSTANT = 1e-9

/** The curve from one key to the next. Undefined where the value holds. */
function curveOf(left: TheatreKeyframe, right: TheatreKeyframe, note: Note): Handles | undefined {
  if (!left.connectedRight || (left.type && left.type !== 'bezier')) return undefined
  const [outgoing, incoming] = [left.handles, right.handles].map((handles) => (Array.isArray(handles) ? handles : []))
  const handles = [outgoing[2], outgoing[3], incoming[0], incoming[1]] as const
  if (!handles.every(Number.isFinite)) {
    note('a key has no handles, so its stretch is linear')
    return [0, 0, 1, 1]
  }
  if (!isCssCurve(handles)) note('a handle reaches past a neighbouring key, so its curve is traced with extra keys')
  return handles
}

/**
 * Our keys for what Theatre shows from 0 to `length`, beyond which it never moves its playhead.
 * It takes keys in file order, and each stretch applies once every earlier key has been passed.
 */
export function convertKeys(frames: readonly TheatreKeyframe[], lane: Lane, length: number, note: Note): KeyData[] {
  const keys: KeyData[] = []
  const add = (key: KeyData): void => {
    const last = keys.at(-1)
    if (last && last.time >= key.time) {
      keys.pop()
      const time = key.time - INSTANT * Math.max(1, key.time)
      if (last.value !== key.value && time > (keys.at(-1)?.time ?? 0)) keys.push({ ...last, time, ...hold(lane) })
    }
    keys.push(key)
  }
  let from = 0
  for (const [index, left] of frames.entries()) {
    const right: TheatreKeyframe | undefined = frames[index + 1]
    from = Math.max(from, left.position)
    if (from > length) break
    if (right && right.position <= from) {
      if (left.position < from) continue
      // Of several keys at one position, Theatre shows the first at that very instant, and then the last.
      add({ time: from, value: lane.read(left.value), ...hold(lane) })
      from += INSTANT * Math.max(1, from)
      continue
    }
    const handles = lane.mix && right && curveOf(left, right, note)
    if (!handles) {
      add({ time: from, value: lane.read(left.value), ...(right && hold(lane)) })
      continue
    }
    const to = Math.min(right.position, length)
    const span = right.position - left.position
    const points = partOfCurve(handles, (from - left.position) / span, (to - left.position) / span)
    points.forEach(({ x, y, ease }, point) => {
      const time = point === 0 ? from : point === points.length - 1 ? to : Math.min(left.position + x * span, to)
      const end = y === 0 ? left : y === 1 ? right : undefined
      const value = end ? lane.read(end.value) : (lane.mix?.(left.value, right.value, y) as PropertyValue)
      add({ time, value, ...(ease && { ease }) })
    })
  }
  const first = lane.read(frames[0].value)
  const leadsIn = keys.length === 0 || (keys[0].time > 0 && keys[0].value !== first)
  return leadsIn ? [{ time: 0, value: first, ...hold(lane) }, ...keys] : keys
}

function hold(lane: Lane): Pick<KeyData, 'ease'> {
  return lane.mix ? { ease: 'hold' } : {}
}
