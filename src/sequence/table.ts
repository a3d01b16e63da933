import { tabulateCurves } from './curves.js'
import type { ValueType } from './data.js'
import { type FlatChannels, HOLD } from './flat.js'
import { LOOK_AHEAD } from './timeline.js'

/** `FlatChannels`, ready to sample. */
export interface ChannelTable {
  readonly types: readonly ValueType[]
  readonly offsets: Int32Array
  /** The channel at which each group ends. A group's keys are at the same times, as those of x and y mostly are. */
  readonly groups: readonly number[]
  readonly times: Float64Array
  /** When each key comes into force. */
  readonly starts: Float64Array
  /** Two numbers for each key: its value, and how much that changes until the next. */
  readonly values: Float64Array
  readonly eases: Int32Array
  readonly curves: Float64Array
  readonly colors: readonly number[]
  readonly strings: readonly string[]
}

export function loadChannels(flat: FlatChannels): ChannelTable {
  const { types, colors, strings } = flat
  const offsets = new Int32Array(flat.offsets)
  const eases = flat.eases instanceof Int32Array ? flat.eases : new Int32Array(flat.eases)
  const times = flat.times instanceof Float64Array ? flat.times : new Float64Array(flat.times)
  const starts = flat.cuts.length > 0 ? times.slice() : times
  for (const [key, time] of flat.cuts) starts[key] = time
  const values = new Float64Array(times.length * 2)
  for (let key = 0; key < times.length; key++) {
    values[key * 2] = flat.values[key]
    if (eases[key] !== HOLD) values[key * 2 + 1] = flat.values[key + 1] - flat.values[key]
  }
  const groups: number[] = []
  for (let next = 1; next <= types.length; next++) {
    const length = offsets[next] - offsets[next - 1]
    let key = offsets[next]
    const end = key + length
    if (end === offsets[next + 1]) {
      while (key < end && starts[key] === starts[key - length] && times[key] === times[key - length]) key++
    }
    if (key < end) groups.push(next)
  }
  return { types, offsets, groups, times, starts, values, eases, curves: tabulateCurves(flat.handles), colors, strings }
}

/** Two keys of one track that are all but at one time spell a jump, which looking ahead would pass over. */
export function endsJump({ starts, times }: ChannelTable, key: number): boolean {
  const gap = times[key] - times[key - 1]
  return gap > 0 && gap <= 2 * LOOK_AHEAD && starts[key] === times[key] && starts[key - 1] === times[key - 1]
}
