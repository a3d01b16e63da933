import type { SequenceSource } from './data.js'
import { eventTime, FOREVER, outerTime, type Span, TIME_SLACK, type Timing, UNSHIFTED } from './timeline.js'

/** One playing of a file inside the outermost sequence. */
export interface Placement<Source extends SequenceSource = SequenceSource> {
  readonly source: Source
  readonly timing: Timing
  /** The entry of `sequences` that placed it. Null for the outermost. */
  readonly entry: { readonly parent: Placement<Source>; readonly index: number } | null
  /** The outermost sequence's name for one of this file's entity bindings. */
  nameOf(binding: string): string
  /** The binding that its positions are offsets from: its own origin, or else that of the file around it. */
  readonly origin: string | undefined
  /** A stretch of this file's time, in outer time. One that reaches the last frame holds through it. */
  span<Item>(item: Item, from?: number, to?: number): Span<Item>
}

/** The file and everything nested in it, each parent before its children. */
export function placementsOf<Source extends SequenceSource & { readonly nested: readonly Source[] }>(
  root: Source,
): Placement<Source>[] {
  const placements: Placement<Source>[] = []
  const place = ({ source, timing, entry, nameOf }: Omit<Placement<Source>, 'span' | 'origin'>): void => {
    const span = <Item>(item: Item, from = 0, to = source.data.duration): Span<Item> => {
      const start = eventTime(timing, from)
      const end = eventTime(timing, to)
      return { item, from: start, to: end > start && end < root.data.duration - TIME_SLACK ? end : FOREVER }
    }
    const origin = source.data.origin === undefined ? entry?.parent.origin : nameOf(source.data.origin)
    const parent: Placement<Source> = { source, timing, entry, nameOf, origin, span }
    placements.push(parent)
    source.data.sequences?.forEach(({ time, rate = 1, bindings = [] }, index) => {
      const renames = new Map(bindings.map(({ from, to }) => [from, to]))
      place({
        source: source.nested[index] as Source,
        timing: { start: outerTime(timing, time), rate: timing.rate * rate },
        entry: { parent, index },
        nameOf: (binding) => nameOf(renames.get(binding) ?? binding),
      })
    })
  }
  place({ source: root, timing: UNSHIFTED, entry: null, nameOf: (binding) => binding })
  return placements
}
