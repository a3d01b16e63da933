import { fromConesInPlace } from './color.js'
import { easeInPlace } from './curves.js'
import { type ChannelTable, endsJump } from './table.js'
import { FOREVER, LOOK_AHEAD, type Playhead } from './timeline.js'
import type { PropertyValue, ValueSlot } from './types.js'

// After the channels' values come the last time sampled, and the earliest end of a stretch.
const SAMPLED_AT = 0
const VALID_UNTIL = 1
const HEADER = 2
// Then each group's stretch, which lasts until TO, and whose progress is (time − ORIGIN) × SCALE. Its channels stop at END.
const TO = 0
const ORIGIN = 1
const SCALE = 2
const END = 3
const GROUP = 4
// Each of those channels follows its group. Its value is BASE + DELTA × the progress, eased by CURVE.
const BASE = 0
const DELTA = 1
const CURVE = 2
const CHANNEL = 3

// V8 folds a module's own constants into a loop, but loads imported ones each time, and boxes what mixes with them.
const NEVER = FOREVER
const AHEAD = LOOK_AHEAD

/**
 * Small samplers share blocks of memory, as Node's buffers do. They are then cheap to make, and those that start
 * together lie together. No part of a block is given out twice.
 */
const BLOCK_SIZE = 4096
let sharedBlock = new Float64Array(0)
let used = 0

/** Samples every channel of a table into one array, with no garbage. Times may come in any order. */
export class Sampler implements Playhead {
  /**
   * By channel. A colour is 0xRRGGBB and a boolean 0 or 1; read strings with `get`. The sampler's own state follows
   * them, so that a frame of a small sequence touches one block of memory.
   */
  readonly values: Float64Array
  /** The array that `values` is a part of. */
  private readonly block: Float64Array
  time = Number.NaN
  private readonly count: number
  private readonly isPlain: boolean
  private readonly table: ChannelTable

  constructor(table: ChannelTable) {
    this.table = table
    this.count = table.types.length
    this.isPlain = table.curves.length === 0 && table.colors.length === 0
    const size = this.count * (1 + CHANNEL) + HEADER + table.groups.length * GROUP
    if (used + size > sharedBlock.length) {
      sharedBlock = new Float64Array(Math.max(size, BLOCK_SIZE))
      used = 0
    }
    this.block = sharedBlock
    this.values = sharedBlock.subarray(used, used + size)
    used += size
    this.values[this.count + SAMPLED_AT] = NEVER
  }

  sample(time: number): void {
    this.time = time
    this.update()
  }

  get(channel: number): PropertyValue {
    const value = this.values[channel]
    const type = this.table.types[channel]
    if (type === 'boolean') return value !== 0
    return type === 'string' ? this.table.strings[value] : value
  }

  slotOf(channel: number): ValueSlot {
    return { values: this.block, index: this.values.byteOffset / Float64Array.BYTES_PER_ELEMENT + channel }
  }

  /** Samples at `time`, for a caller that has set it. */
  update(): void {
    const { values, count, time } = this
    if (time < values[count + SAMPLED_AT] || time + AHEAD >= values[count + VALID_UNTIL]) this.changeStretches()
    else if (this.isPlain) this.sampleStraight()
    values[count + SAMPLED_AT] = time
    if (!this.isPlain) this.sampleCurved()
  }

  private sampleStraight(): void {
    const { values, count, time } = this
    for (let channel = 0, row = count + HEADER; channel < count; ) {
      const progress = (time - values[row + ORIGIN]) * values[row + SCALE]
      const end = values[row + END] | 0
      for (row += GROUP; channel < end; channel++, row += CHANNEL) {
        values[channel] = values[row + BASE] + values[row + DELTA] * progress
      }
    }
  }

  private sampleCurved(): void {
    const { values, count, time } = this
    const { curves, colors } = this.table
    for (let channel = 0, row = count + HEADER; channel < count; ) {
      const progress = (time - values[row + ORIGIN]) * values[row + SCALE]
      const end = values[row + END] | 0
      for (row += GROUP; channel < end; channel++, row += CHANNEL) {
        const curve = values[row + CURVE] | 0
        values[channel] = progress
        if (curve >= 0) easeInPlace(curves, curve, values, channel)
        values[channel] = values[row + BASE] + values[row + DELTA] * values[channel]
      }
    }
    for (let index = 0; index < colors.length; index += 2) fromConesInPlace(values, colors[index], colors[index + 1])
  }

  /** As `sampleStraight`, but first moves each group that has left its stretch into the right one. */
  private changeStretches(): void {
    const { values: rows, count, time, table, isPlain } = this
    const { offsets, groups, starts, times, values, eases } = table
    const ahead = time + AHEAD
    const expiry = time < rows[count + SAMPLED_AT] ? NEVER : ahead
    let validUntil = NEVER
    for (let group = 0, channel = 0, row = count + HEADER; group < groups.length; group++) {
      const end = groups[group]
      let to = rows[row + TO]
      if (expiry >= to) {
        const first = offsets[channel]
        const length = offsets[channel + 1] - first
        let key = first
        for (let left = length; left > 1; left -= left >> 1) if (starts[key + (left >> 1)] <= ahead) key += left >> 1
        while (starts[key] > time && key > first && endsJump(table, key)) key--
        const origin = times[key]
        const isLast = key + 1 === first + length
        to = isLast ? NEVER : starts[key + 1]
        if (time < origin) to = Math.min(to, origin + AHEAD)
        // A file's last key is followed by another file's first, which may be at any time.
        const span = isLast || time < origin ? 0 : times[key + 1] - origin
        const scale = span > 1e-200 ? 1 / span : 0
        const progress = (time - origin) * scale
        rows[row + TO] = to
        rows[row + ORIGIN] = origin
        rows[row + SCALE] = scale
        rows[row + END] = end
        for (row += GROUP; channel < end; channel++, row += CHANNEL, key += length) {
          const base = values[key * 2]
          const delta = values[key * 2 + 1]
          rows[row + BASE] = base
          rows[row + DELTA] = delta
          if (!isPlain) rows[row + CURVE] = eases[key]
          rows[channel] = base + delta * progress
        }
      } else {
        const progress = (time - rows[row + ORIGIN]) * rows[row + SCALE]
        row += GROUP
        do {
          rows[channel] = rows[row + BASE] + rows[row + DELTA] * progress
          row += CHANNEL
        } while (++channel < end)
      }
      if (to < validUntil) validUntil = to
    }
    rows[count + VALID_UNTIL] = validUntil
  }
}
