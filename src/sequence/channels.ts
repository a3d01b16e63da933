import { coneOf, isColor, parseColor } from './color.js'
import type { Ease, Handles, KeyData, TrackData, ValueType } from './data.js'
import { handlesOf } from './ease.js'
import { type FlatChannels, HOLD, LINEAR } from './flat.js'
import { FOREVER, outerTime, type Span, TIME_SLACK, type Timing, UNSHIFTED } from './timeline.js'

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

type NumberOf = (value: KeyData['value']) => number

export function valueTypeOf({ type, keys }: Pick<TrackData, 'type' | 'keys'>): ValueType {
  if (type) return type
  if (keys.every((key) => isColor(key.value))) return 'color'
  return typeof keys[0].value as ValueType
}

export function simpleChannel(type: ValueType, keys: readonly KeyData[], timing: Timing = UNSHIFTED): ChannelPlan {
  return { type, spans: [{ from: -FOREVER, to: FOREVER, item: { keys, timing } }] }
}

/** Plan n becomes channel n. A colour takes two more, after all of those. */
export function flattenChannels(plans: readonly ChannelPlan[]): FlatChannels {
  let capacity = 0
  for (const { type, spans } of plans) {
    for (const span of spans) capacity += (lastKeyOf(span) - firstKeyOf(span) + 1) * (type === 'color' ? 3 : 1)
  }
  const writer = new KeyWriter(capacity)
  const types = plans.map((plan) => plan.type)
  const strings: string[] = []
  const colors: number[] = []
  const cone = (index: number): NumberOf => {
    return (value) => coneOf(parseColor(String(value)), index)
  }
  const numberOf: Record<ValueType, NumberOf> = {
    number: Number,
    boolean: Number,
    color: cone(0),
    string: (value) => strings.push(String(value)) - 1,
  }
  for (const plan of plans) writer.writeChannel(plan, numberOf[plan.type])
  plans.forEach((plan, channel) => {
    if (plan.type !== 'color') return
    colors.push(channel, types.push('number', 'number') - 2)
    writer.writeChannel(plan, cone(1))
    writer.writeChannel(plan, cone(2))
  })
  const { offsets, times, values, eases, cuts, handles } = writer
  return { types, offsets, times, values, eases, cuts, handles, colors, strings }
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

function firstKeyOf({ item, from }: Span<TimedKeys>): number {
  return Math.max(0, keyAt(item, from))
}

/** It may lie past the span, as the end of the stretch that the span cuts short. */
function lastKeyOf({ item, to }: Span<TimedKeys>): number {
  return Math.min(item.keys.length - 1, keyAt(item, to) + 1)
}

class KeyWriter {
  readonly offsets = [0]
  readonly times: Float64Array
  readonly values: Float64Array
  readonly eases: Int32Array
  readonly cuts: [number, number][] = []
  readonly handles: number[] = []
  private readonly keywords = new Map<Ease, number>()
  private count = 0

  constructor(capacity: number) {
    this.times = new Float64Array(capacity)
    this.values = new Float64Array(capacity)
    this.eases = new Int32Array(capacity)
  }

  writeChannel({ type, spans }: ChannelPlan, numberOf: NumberOf): void {
    const stepped = type === 'string' || type === 'boolean'
    for (const span of spans) {
      const { keys, timing } = span.item
      const first = firstKeyOf(span)
      const last = lastKeyOf(span)
      for (let index = first; index <= last; index++) {
        const { time, value, ease } = keys[index]
        const key = this.count++
        const own = outerTime(timing, time)
        const start = index === first && span.from > -FOREVER ? span.from : own > span.to - TIME_SLACK ? span.to : own
        if (start !== own) this.cuts.push([key, start])
        this.times[key] = own
        this.values[key] = numberOf(value)
        this.eases[key] = stepped || index === last || value === keys[index + 1].value ? HOLD : this.curveOf(ease)
      }
    }
    this.offsets.push(this.count)
  }

  private curveOf(ease: Ease = 'linear'): number {
    if (ease === 'linear') return LINEAR
    if (ease === 'hold') return HOLD
    if (typeof ease !== 'string') return this.addCurve(ease)
    const curve = this.keywords.get(ease) ?? this.addCurve(handlesOf(ease))
    this.keywords.set(ease, curve)
    return curve
  }

  private addCurve(curve: Handles): number {
    const { handles } = this
    if (curve[0] === curve[1] && curve[2] === curve[3]) return LINEAR
    // Tools write the same handles on key after key.
    const at = handles.length - 4
    if (at < 0 || curve.some((handle, index) => handle !== handles[at + index])) handles.push(...curve)
    return handles.length / 4 - 1
  }
}
