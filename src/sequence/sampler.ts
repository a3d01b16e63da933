import { BASE, type ChannelTable, CURVE, DELTA, ORIGIN, PALETTE, SCALE, SEGMENT_ROW } from './channels.js'
import { mixColorsInPlace } from './color.js'
import { easeInPlace } from './ease.js'
import { findStart, type Playhead } from './timeline.js'
import type { PropertyValue } from './types.js'

// Each channel's current segment is copied here, after the times between which it holds, so that a frame reads
// memory in one straight run however many keys there are.
const FROM = SEGMENT_ROW
const TO = SEGMENT_ROW + 1
const ACTIVE_ROW = SEGMENT_ROW + 2

/** Samples every channel of a table into one array, with no garbage. Times may come in any order. */
export class Sampler implements Playhead {
  /** By channel. A colour is 0xRRGGBB and a boolean 0 or 1; read strings with `get`. */
  readonly values: Float64Array
  time = Number.NaN
  private readonly table: ChannelTable
  private readonly active: Float64Array

  constructor(table: ChannelTable) {
    this.table = table
    this.values = new Float64Array(table.types.length)
    this.active = new Float64Array(table.types.length * ACTIVE_ROW)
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
    const { values, active, time } = this
    const { curves, colorChannels, palette } = this.table
    for (let channel = 0, row = 0; channel < values.length; channel++, row += ACTIVE_ROW) {
      if (!(time >= active[row + FROM] && time < active[row + TO])) this.activate(channel)
      let progress = (time - active[row + ORIGIN]) * active[row + SCALE]
      const curve = active[row + CURVE]
      if (curve >= 0) {
        values[channel] = progress
        easeInPlace(curves, curve | 0, values, channel)
        progress = values[channel]
      }
      values[channel] = active[row + BASE] + active[row + DELTA] * progress
    }
    for (let index = 0; index < colorChannels.length; index++) {
      const channel = colorChannels[index]
      mixColorsInPlace(palette, active[channel * ACTIVE_ROW + PALETTE] | 0, values, channel)
    }
  }

  private activate(channel: number): void {
    const { active } = this
    const { offsets, starts, segments } = this.table
    const last = offsets[channel + 1] - 1
    const segment = findStart(starts, offsets[channel], last, this)
    const row = channel * ACTIVE_ROW
    for (let field = 0; field < SEGMENT_ROW; field++) active[row + field] = segments[segment * SEGMENT_ROW + field]
    active[row + FROM] = starts[segment]
    active[row + TO] = segment < last ? starts[segment + 1] : Infinity
  }
}
