import { ensure } from './maps.js'

/**
 * Pairs old items with new ones by each key in turn, and among equals in their order. An item is in one pair at most,
 * and a key that is undefined matches nothing. Gives the old item's index for each new one's.
 */
export function matchBy<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keys: readonly ((item: Item, isOld: boolean) => string | undefined)[],
): Map<number, number> {
  const pairs = new Map<number, number>()
  for (const keyOf of keys) {
    const taken = new Set(pairs.values())
    const waiting = new Map<string | undefined, number[]>()
    for (let index = before.length - 1; index >= 0; index--) {
      const key = taken.has(index) ? undefined : keyOf(before[index], true)
      if (key !== undefined) ensure(waiting, key, () => []).push(index)
    }
    for (const [index, item] of after.entries()) {
      const old = pairs.has(index) ? undefined : waiting.get(keyOf(item, false))?.pop()
      if (old !== undefined) pairs.set(index, old)
    }
  }
  return pairs
}

/** Adds the rewordings: one unmatched old item and one unmatched new one, between the same neighbours. */
export function matchBetweenNeighbours(pairs: Map<number, number>, oldCount: number, newCount: number): void {
  const taken = new Set(pairs.values())
  for (let index = 0; index < newCount; index++) {
    const previous = index === 0 ? -1 : pairs.get(index - 1)
    const next = index === newCount - 1 ? oldCount : pairs.get(index + 1)
    if (pairs.has(index) || previous === undefined || next !== previous + 2 || taken.has(previous + 1)) continue
    pairs.set(index, previous + 1)
  }
}
