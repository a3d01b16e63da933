import { type ChannelTable, SEGMENT } from './channels.js'
import { mixColorsInPlace } from './color.js'
import { easeInPlace } from './ease.js'
import { findStart, type Playhead } from './timeline.js'
import type { PropertyValue } from './types.js'

// V8 folds a module's own constants into the loop, but loads imported ones each time.
const { FROM, TO, ORIGIN, SCALE, BASE, DELTA, CURVE, PALETTE, ROW } = SEGMENT

/** Samples every channel of a table into one array, with no garbage. Times may come in any order. */
export class Sampler implements Playhead {
  /** By channel. A colour is 0xRRGGBB and a boolean 0 or 1; read strings with `get`. */
  readonly values: Float64Array
  time = Number.NaN
  private sampledAt = Number.NaN
  private readonly table: ChannelTable
  /** The row of the segment that each channel was last in. */
  private readonly rows: Int32Array
  /** Room to list the channels that are in a curved segment. */
  private readonly curved: Int32Array

  constructor(table: ChannelTable) {
    this.table = table
    this.values = new Float64Array(table.types.length)
    this.rows = table.offsets.slice(0, -1).map((segment) => segment * ROW)
    this.curved = new Int32Array(table.types.length)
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

  /** Samples at `time`, for a caller that has set it. */
  update(): void {
    const { values, rows, curved } = this
    const { segments, curves, colorChannels, palette } = this.table
    for (let index = this.sampleStraight() - 1; index >= 0; index--) {
      const channel = curved[index]
      const row = rows[channel]
      easeInPlace(curves, segments[row + CURVE] | 0, values, channel)
      values[channel] = segments[row + BASE] + segments[row + DELTA] * values[channel]
    }
    for (let index = 0; index < colorChannels.length; index++) {
      const channel = colorChannels[index]
      mixColorsInPlace(palette, segments[rows[channel] + PALETTE] | 0, values, channel)
    }
  }

  /**
   * Gives each straight channel its value and each curved one its progress, and returns how many are curved. Easing
   * them here would put a call in the loop, and make V8 check every array again on each turn.
   */
  private sampleStraight(): number {
    const { values, rows, curved, time } = this
    const { offsets, starts, segments } = this.table
    const onward = time >= this.sampledAt
    this.sampledAt = time
    let count = 0
    for (let channel = 0; channel < values.length; channel++) {
      let row = rows[channel]
      if (time >= segments[row + TO] || (!onward && time < segments[row + FROM])) {
        row = findStart(starts, offsets[channel], offsets[channel + 1] - 1, this) * ROW
        rows[channel] = row
      }
      const progress = (time - segments[row + ORIGIN]) * segments[row + SCALE]
      if (segments[row + CURVE] >= 0) {
        values[channel] = progress
        curved[count++] = channel
      } else values[channel] = segments[row + BASE] + segments[row + DELTA] * progress
    }
    return count
  }
}
