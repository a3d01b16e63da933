import { inOrder } from './lists.js'

/** Stands for an endless time, since JSON has no Infinity. */
export const FOREVER = 1e99

/** Sums of decimal times miss by a rounding error: 0.1 + 0.2 is past 0.3. */
export const TIME_SLACK = 1e-9

/** What is set for this little after the playhead shows already. It is more than the slack with which cues fire. */
export const LOOK_AHEAD = 2e-9

/** Maps a nested file's own time to the outermost sequence's: `start + time / rate`. */
export interface Timing {
  readonly start: number
  readonly rate: number
}

export const UNSHIFTED: Timing = { start: 0, rate: 1 }

export function outerTime({ start, rate }: Timing, time: number): number {
  return start + time / rate
}

/** As `outerTime`, without the rounding noise that would put things of one time in an order. */
export function eventTime(timing: Timing, time: number): number {
  return timing === UNSHIFTED ? time : Number(outerTime(timing, time).toPrecision(13))
}

/** The time from `from` up to, but not at, `to`. */
export interface Stretch {
  readonly from: number
  readonly to: number
}

export const ALWAYS: Stretch = { from: -FOREVER, to: FOREVER }

/** An item that applies for a stretch. */
export interface Span<Item> extends Stretch {
  readonly item: Item
}

/** Cuts overlapping spans into disjoint ones, in time order. The span that started last wins, then the one listed last. */
export function flattenSpans<Item>(spans: readonly Span<Item>[]): Span<Item>[] {
  const flat: Span<Item>[] = []
  const open: Span<Item>[] = []
  let now = -FOREVER
  const emitUntil = (limit: number): void => {
    while (open.length > 0 && now < limit) {
      const { to, item } = open[open.length - 1]
      if (to > now) flat.push({ from: now, to: Math.min(to, limit), item })
      if (to <= limit) open.pop()
      now = Math.max(now, Math.min(to, limit))
    }
    now = limit
  }
  for (const span of inOrder(spans, ({ from }) => from)) {
    emitUntil(span.from)
    open.push(span)
  }
  emitUntil(FOREVER)
  return flat
}

/** Like `flattenSpans`, but leaves no gap: each span lasts until the next, and the first reaches back for ever. */
export function coverAllTime<Item>(spans: readonly Span<Item>[]): Span<Item>[] {
  return flattenSpans(spans).map(({ from, item }, index, flat) => ({
    from: index === 0 ? -FOREVER : from,
    to: flat[index + 1]?.from ?? FOREVER,
    item,
  }))
}

/** The time of the sample being taken. It is handed round in an object, since a bare fraction would be boxed. */
export interface Playhead {
  readonly time: number
}

/** The index of the last of `spans`, which are in order, that the playhead has reached; -1 if there is none. */
export function findSpan(spans: readonly { readonly from: number }[], playhead: Playhead): number {
  const ahead = playhead.time + LOOK_AHEAD
  let index = -1
  for (let count = spans.length + 1; count > 1; count -= count >> 1) {
    if (spans[index + (count >> 1)].from <= ahead) index += count >> 1
  }
  return index
}

export function covers({ from, to }: Stretch, playhead: Playhead): boolean {
  const ahead = playhead.time + LOOK_AHEAD
  return ahead >= from && ahead < to
}
