import type { SequenceSource } from './data.js'
import { outerTime, type Span, type Timing, UNSHIFTED } from './timeline.js'

/** Sums of decimal times miss by a rounding error: 0.1 + 0.2 is past 0.3. */
export const TIME_SLACK = 1e-9

/** One playing of a file inside the outermost sequence. */
export interface Placement<Source extends SequenceSource = SequenceSource> {
  readonly source: Source
  readonly timing: Timing
  /** The entry of `sequences` that placed it. Null for the outermost. */
  readonly entry: { readonly parent: Placement<Source>; readonly index: number } | null
  /** The outermost sequence's name for one of this file's entity bindings. */
  nameOf(binding: string): string
  /** A stretch of this file's time, in outer time. One that reaches the last frame holds through it. */
  span<Item>(item: Item, from?: number, to?: number): Span<Item>
}

/** The file and everything nested in it, each parent before its children. */
export function placementsOf<Source extends SequenceSource & { readonly nested: readonly Source[] }>(
  root: Source,
): Placement<Source>[] {
  const placements: Placement<Source>[] = []
  const place = ({ source, timing, entry, nameOf }: Omit<Placement<Source>, 'span'>): void => {
    const span = <Item>(item: Item, from = 0, to = source.data.duration): Span<Item> => {
      const [start, end] = [outerTime(timing, from), outerTime(timing, to)]
      return { item, from: start, to: end > start && end < root.data.duration - TIME_SLACK ? end : Infinity }
    }
    const parent = { source, timing, entry, nameOf, span }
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
