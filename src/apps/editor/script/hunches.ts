import { toHostValue } from '../../../adapters/ink/values.js'
import { type Branch, type Cell, GAME, type SourceLine, type StoryWatcher } from '../../../assets/story/trace.js'
import { ensure } from '../../../common/maps.js'

/** A value that might send a condition the other way. */
export interface Hunch {
  readonly name: string
  readonly value: unknown
  /** From that condition to the target. */
  readonly linesAway: number
}

interface Tested {
  readonly outcomes: Set<boolean>
  readonly names: readonly string[]
  readonly cells: readonly Cell[]
  readonly compared: readonly unknown[]
  readonly linesAway: number
}

/** Watches a story's conditions, to tell what those that have only ever gone one way depend on. */
export class Hunches implements StoryWatcher {
  /** What the way under watch has changed. A count of visits has no value. */
  written = new Map<Cell, unknown>()
  readonly #tested = new Map<string, Tested>()
  #near: SourceLine | undefined
  #called: string[] = []

  constructor(private readonly linesAway: (line: SourceLine | undefined) => number) {}

  passed(line: SourceLine): void {
    this.#near = line
  }

  mentioned(_: SourceLine, words: string): void {
    if (words.endsWith('()')) this.#called.push(words)
  }

  tested({ id, holds, reads, values }: Branch): void {
    const calls = reads.filter((cell) => cell === GAME).length
    const names = [...reads.flatMap(({ variable }) => variable?.name ?? []), ...this.#called.splice(-calls, calls)]
    this.#called = []
    const linesAway = this.linesAway(this.#near)
    const first = (): Tested => ({ outcomes: new Set(), names, cells: reads, compared: values, linesAway })
    ensure(this.#tested, id, first).outcomes.add(holds)
  }

  offered({ at }: { readonly at: SourceLine }): void {
    this.#near = at
  }

  read(): void {}

  wrote(cell: Cell, _from: readonly Cell[], value?: unknown): void {
    this.written.set(cell, value)
  }

  /** What the nearest of those conditions reads, of the conditions that read anything but what is `known`. */
  suspects(known: readonly Cell[]): Cell[] {
    const unknown = this.#oneWay().map(({ cells }) => cells.filter((cell) => !known.includes(cell)))
    return unknown.find((cells) => cells.length > 0) ?? []
  }

  /** `firstOf` gives what a variable or a function began as. */
  all(firstOf: (name: string) => unknown): Hunch[] {
    return this.#oneWay().flatMap(({ names, compared, linesAway }) =>
      names.flatMap((name) => {
        const others = otherValues(firstOf(name), compared.map(toHostValue), name.endsWith('()'))
        return others.map((value) => ({ name, value, linesAway }))
      }),
    )
  }

  #oneWay(): Tested[] {
    const all = [...this.#tested.values()].filter(({ outcomes }) => outcomes.size === 1)
    return all.sort((a, b) => a.linesAway - b.linesAway)
  }
}

/** A function of the game's may give any kind of value. */
function otherValues(now: unknown, compared: readonly unknown[], anyKind: boolean): unknown[] {
  const numbers = compared.filter((value): value is number => typeof value === 'number' && value !== now)
  const texts = compared.filter((value) => typeof value === 'string')
  const lists = compared.filter(Array.isArray)
  const candidates: unknown[] = []
  if (typeof now === 'boolean') candidates.push(!now)
  if (typeof now === 'number') candidates.push(...numbers.flatMap((n) => [n, n + 1, n - 1]), now === 0 ? 1 : 0)
  if (typeof now === 'string' || anyKind) candidates.push(...texts, ...(anyKind ? [] : ['']))
  if (Array.isArray(now)) candidates.push(...lists, ...lists.map((items) => [...new Set([...now, ...items])]), [])
  return candidates.filter((value) => String(value) !== String(now))
}
