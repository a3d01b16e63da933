/** Maps a nested file's own time to the outermost sequence's: `start + time / rate`. */
export interface Timing {
  readonly start: number
  readonly rate: number
}

export const UNSHIFTED: Timing = { start: 0, rate: 1 }

export function outerTime({ start, rate }: Timing, time: number): number {
  return start + time / rate
}

/** An item that applies from `from` up to, but not at, `to`. */
export interface Span<Item> {
  readonly from: number
  readonly to: number
  readonly item: Item
}

/** Cuts overlapping spans into disjoint ones, in time order. The span that started last wins, then the one listed last. */
export function flattenSpans<Item>(spans: readonly Span<Item>[]): Span<Item>[] {
  const flat: Span<Item>[] = []
  const open: Span<Item>[] = []
  let now = -Infinity
  const emitUntil = (limit: number): void => {
    while (open.length > 0 && now < limit) {
      const { to, item } = open[open.length - 1]
      if (to > now) flat.push({ from: now, to: Math.min(to, limit), item })
      if (to <= limit) open.pop()
      now = Math.max(now, Math.min(to, limit))
    }
    now = limit
  }
  for (const span of [...spans].sort((a, b) => a.from - b.from)) {
    emitUntil(span.from)
    open.push(span)
  }
  emitUntil(Infinity)
  return flat
}

/** Like `flattenSpans`, but leaves no gap: each span lasts until the next, and the first reaches back for ever. */
export function coverAllTime<Item>(spans: readonly Span<Item>[]): Span<Item>[] {
  return flattenSpans(spans).map(({ from, item }, index, flat) => ({
    from: index === 0 ? -Infinity : from,
    to: flat[index + 1]?.from ?? Infinity,
    item,
  }))
}

/** The time of the sample being taken. It is handed round in an object, since a bare fraction would be boxed. */
export interface Playhead {
  readonly time: number
}

/** The index of the last start, among `starts[first…last]`, at or before the playhead; `first` if there is none. */
export function findStart(starts: Float64Array, first: number, last: number, playhead: Playhead): number {
  const time = playhead.time
  let index = first
  for (let count = last - first + 1; count > 1; ) {
    const half = count >> 1
    if (starts[index + half] <= time) index += half
    count -= half
  }
  return index
}

/** Says which of some spans applies at a time. */
export class Schedule<Item> {
  private readonly starts: Float64Array
  private readonly items: (Item | null)[] = [null]

  constructor(spans: readonly Span<Item>[]) {
    const starts = [-Infinity]
    for (const { from, to, item } of flattenSpans(spans)) {
      starts.push(from, to)
      this.items.push(item, null)
    }
    this.starts = Float64Array.from(starts)
  }

  at(playhead: Playhead): Item | null {
    return this.items[findStart(this.starts, 0, this.starts.length - 1, playhead)]
  }
}
