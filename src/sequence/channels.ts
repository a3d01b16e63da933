import { coneOf, isColor, parseColor } from './color.js'
import type { Ease, Handles, KeyData, TrackData, ValueType } from './data.js'
import { handlesOf } from './ease.js'
import { type FlatChannels, HOLD, LINEAR } from './flat.js'
import { FOREVER, outerTime, type Span, TIME_SLACK, type Timing, UNSHIFTED } from './timeline.js'

/** Keys, with where their file sits in the outermost sequence. */
export interface TimedKeys {
  readonly keys: readonly KeyData<unknown>[]
  readonly timing: Timing
}

/** `key` holds the number of the last key passed, and `progress` that number eased towards the next. */
export type ChannelType = ValueType | 'key' | 'progress'

/** One value over all time. */
export interface ChannelPlan extends TimedKeys {
  readonly type: ChannelType
  /** Where several files give it keys, these stand in for its own. They are disjoint, in order, and leave no gap. */
  readonly turns?: readonly Span<TimedKeys>[]
}

type NumberOf = (value: unknown, index: number) => number

export function valueTypeOf({ type, keys }: Pick<TrackData, 'type' | 'keys'>): ValueType {
  if (type) return type
  if (keys.every((key) => isColor(key.value))) return 'color'
  return typeof keys[0].value as ValueType
}

/** Tracks on their own, outside any sequence. Track n becomes channel n. */
export function flattenTracks(tracks: readonly Pick<TrackData, 'type' | 'keys'>[]): FlatChannels {
  return flattenChannels(tracks.map((track) => ({ type: valueTypeOf(track), keys: track.keys, timing: UNSHIFTED })))
}

/** Plan n becomes channel n. A colour takes two more, after all of those. */
export function flattenChannels(plans: readonly ChannelPlan[]): FlatChannels {
  const writer = new KeyWriter(plans.reduce((sum, plan) => sum + keyCountOf(plan) * (plan.type === 'color' ? 3 : 1), 0))
  const types = plans.map(({ type }) => (type === 'key' || type === 'progress' ? 'number' : type))
  const strings: string[] = []
  const colors: number[] = []
  const cones = [0, 1, 2].map((cone): NumberOf => {
    return (value) => coneOf(parseColor(String(value)), cone)
  })
  const numberOf: Record<ChannelType, NumberOf> = {
    number: Number,
    boolean: Number,
    color: cones[0],
    string: (value) => strings.push(String(value)) - 1,
    key: (_value, index) => index,
    progress: (_value, index) => index,
  }
  for (let channel = 0; channel < plans.length; channel++)
    writer.writeChannel(plans[channel], numberOf[plans[channel].type])
  for (let channel = types.indexOf('color'); channel >= 0; channel = types.indexOf('color', channel + 1)) {
    colors.push(channel, types.push('number', 'number') - 2)
    writer.writeChannel(plans[channel], cones[1])
    writer.writeChannel(plans[channel], cones[2])
  }
  const { offsets, times, values, eases, cuts, handles } = writer
  return { types, offsets, times, values, eases, cuts, handles, colors, strings }
}

function keyCountOf({ keys, turns }: ChannelPlan): number {
  return turns?.reduce((sum, turn) => sum + lastKeyOf(turn) - firstKeyOf(turn) + 1, 0) ?? keys.length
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

  writeChannel(plan: ChannelPlan, numberOf: NumberOf): void {
    const { type, turns } = plan
    const stepped = type === 'string' || type === 'boolean' || type === 'key'
    if (turns) for (const turn of turns) this.writeKeys(turn.item, stepped, numberOf, turn)
    else this.writeKeys(plan, stepped, numberOf)
    this.offsets.push(this.count)
  }

  private writeKeys({ keys, timing }: TimedKeys, stepped: boolean, numberOf: NumberOf, turn?: Span<TimedKeys>): void {
    const first = turn ? firstKeyOf(turn) : 0
    const last = turn ? lastKeyOf(turn) : keys.length - 1
    for (let index = first; index <= last; index++) {
      const { time, value, ease } = keys[index]
      const key = this.count++
      const own = outerTime(timing, time)
      if (turn) {
        const start = index === first && turn.from > -FOREVER ? turn.from : own > turn.to - TIME_SLACK ? turn.to : own
        if (start !== own) this.cuts.push([key, start])
      }
      this.times[key] = own
      this.values[key] = numberOf(value, index)
      this.eases[key] = stepped || index === last || value === keys[index + 1].value ? HOLD : this.curveOf(ease)
    }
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
