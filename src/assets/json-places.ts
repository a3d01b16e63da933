import { createScanner } from 'jsonc-parser'
import { ensure } from '../common/maps.js'
import type { FaultAtPath } from './fault.js'
import type { Places } from './jsonc.js'

type Path = FaultAtPath['path']

/** A value inside a list or an object. */
interface Child {
  /** Its number in `Places`. */
  readonly index: number
  /** Its key as written, or its place in the list. */
  readonly key: string | number
  readonly keyOffset: number
}

export interface RepeatedKey {
  readonly path: Path
  readonly first: Child
  readonly again: Child
}

export interface Finder {
  /** Where the value at a path stands, or the nearest one around it that exists. */
  offsetOf(path: Path, inKey?: boolean): number
  /** The keys that an object holds twice, in any Unicode form. */
  repeatedKeys(): RepeatedKey[]
}

/** Keys that look the same are the same. */
const stepOf = (key: string | number): string | number => (typeof key === 'string' ? key.normalize() : key)

export function finderIn(text: string, { offsets, keyOffsets, ends }: Places): Finder {
  const scanner = createScanner(text)
  const indexes = new Map<number, Map<string, number>>()

  function keyAt(offset: number): string {
    scanner.setPosition(offset)
    scanner.scan()
    return scanner.getTokenValue()
  }

  function childrenOf(parent: number): Child[] {
    const children: Child[] = []
    for (let index = parent + 1; index < ends[parent]; index = ends[index]) {
      const keyOffset = keyOffsets[index]
      children.push({ index, keyOffset, key: keyOffset === offsets[index] ? children.length : keyAt(keyOffset) })
    }
    return children
  }

  const byStep = (parent: number): Map<string, number> =>
    new Map(childrenOf(parent).map(({ key, index }) => [`${stepOf(key)}`, index]))

  function findRepeats(parent: number, path: Path, found: RepeatedKey[]): RepeatedKey[] {
    const firsts = new Map<string | number, Child>()
    for (const child of childrenOf(parent)) {
      const step = stepOf(child.key)
      const first = ensure(firsts, step, () => child)
      if (first !== child) found.push({ path: [...path, step], first, again: child })
      if (ends[child.index] > child.index + 1) findRepeats(child.index, [...path, step], found)
    }
    return found
  }

  return {
    offsetOf(path, inKey) {
      let index = 0
      for (const step of path) {
        const child = ensure(indexes, index, byStep).get(`${stepOf(step)}`)
        if (child === undefined) return offsets[index]
        index = child
      }
      return (inKey ? keyOffsets : offsets)[index]
    },
    repeatedKeys: () => findRepeats(0, [], []),
  }
}

export function positionsIn(text: string): (offset: number) => { line: number; column: number } {
  let starts: number[] | undefined
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length)]
    let [low, high] = [0, starts.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if (starts[middle] <= offset) low = middle
      else high = middle - 1
    }
    return { line: low + 1, column: offset - starts[low] + 1 }
  }
}
