import { fromConesInPlace } from './color.js'
import { CURVE_ROW, easeInPlace, tabulateCurves } from './curves.js'
import type { ValueType } from './data.js'
import { type FlatChannels, HOLD } from './flat.js'
import { FOREVER, LOOK_AHEAD, type Playhead } from './timeline.js'
import type { PropertyValue } from './types.js'

/** `FlatChannels`, ready to sample. */
export interface ChannelTable {
  readonly types: readonly ValueType[]
  readonly offsets: Int32Array
  readonly times: Float64Array
  /** When each key comes into force. */
  readonly starts: Float64Array
  readonly values: Float64Array
  readonly eases: Int32Array
  readonly curves: Float64Array
  readonly colors: readonly number[]
  readonly strings: readonly string[]
}

export function loadChannels(flat: FlatChannels): ChannelTable {
  const times = new Float64Array(flat.times)
  const starts = flat.cuts.length > 0 ? times.slice() : times
  for (const [key, time] of flat.cuts) starts[key] = time
  return {
    types: flat.types,
    offsets: new Int32Array(flat.offsets),
    times,
    starts,
    values: new Float64Array(flat.values),
    eases: new Int32Array(flat.eases),
    curves: tabulateCurves(flat.handles),
    colors: flat.colors,
    strings: flat.strings,
  }
}

/** Two keys of one track that are all but at one time spell a jump, which looking ahead would pass over. */
function endsJump({ starts, times }: ChannelTable, key: number): boolean {
  const gap = times[key] - times[key - 1]
  return gap > 0 && gap <= 2 * LOOK_AHEAD && starts[key] === times[key] && starts[key - 1] === times[key - 1]
}

// The stretch that a channel is in. Until TO, its value is BASE + DELTA × ease((time − ORIGIN) × SCALE).
const TO = 0
const ORIGIN = 1
const SCALE = 2
const BASE = 3
const DELTA = 4
const CURVE = 5
const ROW = 6

/** Samples every channel of a table into one array, with no garbage. Times may come in any order. */
export class Sampler implements Playhead {
  /**
   * By channel. A colour is 0xRRGGBB and a boolean 0 or 1; read strings with `get`. Each channel's stretch follows
   * them, so that a frame of a small sequence touches one block of memory.
   */
  readonly values: Float64Array
  time = Number.NaN
  private sampledAt = Number.NaN
  /** The earliest end of a stretch. */
  private validUntil = Number.NaN
  private readonly count: number
  private readonly isPlain: boolean
  private readonly table: ChannelTable

  constructor(table: ChannelTable) {
    this.table = table
    this.count = table.types.length
    this.isPlain = table.curves.length === 0 && table.colors.length === 0
    this.values = new Float64Array(this.count * (1 + ROW))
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
    const { values, count, time } = this
    if (!(time >= this.sampledAt && time + LOOK_AHEAD < this.validUntil)) this.findStretches()
    this.sampledAt = time
    for (let channel = 0, row = count; channel < count; channel++, row += ROW) {
      values[channel] = values[row + BASE] + values[row + DELTA] * ((time - values[row + ORIGIN]) * values[row + SCALE])
    }
    if (!this.isPlain) this.easeAndMix()
  }

  private findStretches(): void {
    const { values: rows, count, time } = this
    const { offsets, starts, times, values, eases } = this.table
    const ahead = time + LOOK_AHEAD
    const onward = time >= this.sampledAt
    let validUntil = FOREVER
    for (let channel = 0, row = count; channel < count; channel++, row += ROW) {
      let to = rows[row + TO]
      if (!onward || ahead >= to) {
        const end = offsets[channel + 1]
        let key = offsets[channel]
        // A mask in place of a branch, which the processor would guess wrong half of the time.
        for (let left = end - key; left > 1; left -= left >> 1)
          key += (left >> 1) & -(starts[key + (left >> 1)] <= ahead)
        while (starts[key] > time && key > offsets[channel] && endsJump(this.table, key)) key--
        const origin = times[key]
        const curve = time < origin ? HOLD : eases[key]
        to = key + 1 < end ? starts[key + 1] : FOREVER
        if (time < origin) to = Math.min(to, origin + LOOK_AHEAD)
        rows[row + TO] = to
        rows[row + ORIGIN] = origin
        rows[row + SCALE] = curve === HOLD ? 0 : Math.min(1 / (times[key + 1] - origin), Number.MAX_VALUE)
        rows[row + BASE] = values[key]
        rows[row + DELTA] = curve === HOLD ? 0 : values[key + 1] - values[key]
        rows[row + CURVE] = curve * CURVE_ROW
      }
      if (to < validUntil) validUntil = to
    }
    this.validUntil = validUntil
  }

  private easeAndMix(): void {
    const { values, count, time } = this
    const { curves, colors } = this.table
    for (let channel = 0, row = count; channel < count; channel++, row += ROW) {
      if (values[row + CURVE] < 0) continue
      values[channel] = (time - values[row + ORIGIN]) * values[row + SCALE]
      easeInPlace(curves, values[row + CURVE] | 0, values, channel)
      values[channel] = values[row + BASE] + values[row + DELTA] * values[channel]
    }
    for (let index = 0; index < colors.length; index += 2) fromConesInPlace(values, colors[index], colors[index + 1])
  }
}
