import type { Cell } from '../../../assets/story/trace.js'
import { ensure } from '../../../common/maps.js'

interface Try {
  readonly key: string
  readonly written: ReadonlyMap<Cell, unknown>
}

/** Counts how often each choice has been tried. Tries that differ in any suspect are counted apart. */
export class Tries {
  suspects: readonly Cell[] = []
  readonly #made: Try[] = []
  #counts = new Map<string, number>()
  #kinds = new Map<Try, string>()

  add(made: Try): void {
    this.#made.push(made)
    this.#counts.set(this.#kindOf(made), this.countOf(made) + 1)
  }

  countOf(lead: Try): number {
    return this.#counts.get(this.#kindOf(lead)) ?? 0
  }

  suspect(cells: readonly Cell[]): void {
    this.suspects = [...new Set([...this.suspects, ...cells])]
    this.#counts = new Map()
    this.#kinds = new Map()
    for (const made of this.#made.splice(0)) this.add(made)
  }

  #kindOf(lead: Try): string {
    return ensure(this.#kinds, lead, ({ key, written }) =>
      [key, ...this.suspects.map((cell) => (written.has(cell) ? String(written.get(cell)) : ''))].join('\n'),
    )
  }
}
