import { isColor, parseColor, toCones } from './color.js'
import type { KeyData, TrackData, ValueType } from './data.js'
import { CurveTableBuilder, LINEAR } from './ease.js'
import { outerTime, type Span, type Timing, UNSHIFTED } from './timeline.js'

/** Keys, with where their file sits in the outermost sequence. */
export interface TimedKeys {
  readonly keys: readonly KeyData[]
  readonly timing: Timing
}

/** One value over all time. The spans are disjoint, in order, and leave no gap. */
export interface ChannelPlan {
  readonly type: ValueType
  readonly spans: readonly Span<TimedKeys>[]
}

/**
 * The fields of a segment's row, which is as long as a cache line. Between FROM and TO its value is
 * BASE + DELTA × ease((time − ORIGIN) × SCALE), with the ease CURVE. A colour has its two ends at PALETTE.
 */
export const SEGMENT = { FROM: 0, TO: 1, ORIGIN: 2, SCALE: 3, BASE: 4, DELTA: 5, CURVE: 6, PALETTE: 7, ROW: 8 } as const
const { FROM, TO, ORIGIN, SCALE, BASE, DELTA, CURVE, PALETTE, ROW } = SEGMENT

/** Every channel's keys, cut into segments and packed in flat arrays. */
export interface ChannelTable {
  readonly types: readonly ValueType[]
  /** Channel n owns the segments from `offsets[n]` up to `offsets[n + 1]`. */
  readonly offsets: Int32Array
  /** Each segment's FROM again, packed close for searching. */
  readonly starts: Float64Array
  readonly segments: Float64Array
  readonly curves: Float64Array
  readonly palette: Float64Array
  readonly colorChannels: Int32Array
  /** A string channel's value is an index into this. */
  readonly strings: readonly string[]
}

export function valueTypeOf({ type, keys }: Pick<TrackData, 'type' | 'keys'>): ValueType {
  if (type) return type
  if (keys.every((key) => isColor(key.value))) return 'color'
  return typeof keys[0].value as ValueType
}

export function simpleChannel(type: ValueType, keys: readonly KeyData[], timing: Timing = UNSHIFTED): ChannelPlan {
  return { type, spans: [{ from: -Infinity, to: Infinity, item: { keys, timing } }] }
}

export function compileChannels(plans: readonly ChannelPlan[]): ChannelTable {
  let capacity = 0
  for (const { spans } of plans) {
    for (const span of spans) capacity += keyAt(span.item, span.to) - keyAt(span.item, span.from) + 1
  }
  const writer = new SegmentWriter(capacity)
  const offsets = new Int32Array(plans.length + 1)
  plans.forEach(({ type, spans }, channel) => {
    for (const span of spans) writer.writeSpan(type, span)
    offsets[channel + 1] = writer.count
  })
  return {
    types: plans.map((plan) => plan.type),
    offsets,
    starts: writer.starts,
    segments: writer.segments,
    curves: writer.curves.build(),
    palette: Float64Array.from(writer.palette),
    colorChannels: Int32Array.from(plans.keys()).filter((channel) => plans[channel].type === 'color'),
    strings: writer.strings,
  }
}

/** The index of the last key at or before `time`, or -1. */
function keyAt({ keys, timing }: TimedKeys, time: number): number {
  let low = -1
  let high = keys.length
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (outerTime(timing, keys[middle].time) <= time) low = middle
    else high = middle
  }
  return low
}

class SegmentWriter {
  readonly starts: Float64Array
  readonly segments: Float64Array
  readonly curves = new CurveTableBuilder()
  readonly palette: number[] = []
  readonly strings: string[] = []
  count = 0

  constructor(capacity: number) {
    this.starts = new Float64Array(capacity)
    this.segments = new Float64Array(capacity * ROW)
  }

  writeSpan(type: ValueType, { from, to, item }: Span<TimedKeys>): void {
    const { keys, timing } = item
    const last = keyAt(item, to)
    for (let index = keyAt(item, from); index <= last; index++) {
      const start = index < 0 ? from : Math.max(from, outerTime(timing, keys[index].time))
      if (start >= to) break
      const key = keys[Math.max(index, 0)]
      const next = index >= 0 && index + 1 < keys.length ? keys[index + 1] : key
      this.writeSegment(type, start, key, next, timing)
    }
  }

  private writeSegment(type: ValueType, start: number, key: KeyData, next: KeyData, timing: Timing): void {
    const { segments } = this
    const row = this.count * ROW
    this.starts[this.count++] = start
    // Only a channel's first segment reaches back for ever.
    if (start > -Infinity) segments[row - ROW + TO] = start
    segments[row + FROM] = start
    segments[row + TO] = Infinity
    segments[row + CURVE] = LINEAR
    if (type === 'color') {
      segments[row + PALETTE] = this.palette.length
      this.palette.push(...toCones(parseColor(String(key.value))), ...toCones(parseColor(String(next.value))))
    } else {
      segments[row + BASE] = type === 'string' ? this.strings.push(String(key.value)) - 1 : Number(key.value)
    }
    if (type === 'string' || type === 'boolean' || key.ease === 'hold' || key.value === next.value) return
    const origin = outerTime(timing, key.time)
    segments[row + ORIGIN] = origin
    segments[row + SCALE] = Math.min(1 / (outerTime(timing, next.time) - origin), Number.MAX_VALUE)
    segments[row + DELTA] = type === 'color' ? 1 : Number(next.value) - Number(key.value)
    segments[row + CURVE] = this.curves.idOf(key.ease)
  }
}
