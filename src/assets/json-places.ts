import type { FaultAtPath } from './fault.js'
import { endOfString, itemsAt } from './json-scan.js'

type Path = FaultAtPath['path']

interface Property {
  readonly key: string
  readonly keyAt: number
  readonly valueAt: number
}

export interface RepeatedKey {
  readonly path: Path
  readonly first: Property
  readonly again: Property
}

function skipTo(pattern: RegExp, json: string, from: number): number {
  pattern.lastIndex = from
  return pattern.exec(json)?.index ?? from
}

function propertiesAt(json: string, start: number): Property[] {
  return itemsAt(json, start).map((keyAt) => {
    const end = endOfString(json, keyAt) + 1
    return { key: JSON.parse(json.slice(keyAt, end)), keyAt, valueAt: skipTo(/[^\s:]/g, json, end) }
  })
}

/**
 * Finds where the value at a path stands in valid JSON, or the nearest one around it that exists. Only the lists and
 * objects on the way are indexed, so a file with no fault costs nothing.
 */
export function offsetsIn(json: string): (path: Path, inKey?: boolean) => number {
  const indexes = new Map<number, number[] | Map<string, Property>>()

  function indexAt(start: number): number[] | Map<string, Property> {
    if (json[start] === '[') return itemsAt(json, start)
    const properties = json[start] === '{' ? propertiesAt(json, start) : []
    return new Map(properties.map((property) => [property.key.normalize(), property]))
  }

  return (path, inKey) => {
    let valueAt = skipTo(/\S/g, json, 0)
    let keyAt = valueAt
    for (const step of path) {
      const index = indexes.get(valueAt) ?? indexAt(valueAt)
      indexes.set(valueAt, index)
      const child = Array.isArray(index) ? index[Number(step)] : index.get(String(step).normalize())
      if (child === undefined) return valueAt
      keyAt = typeof child === 'number' ? child : child.keyAt
      valueAt = typeof child === 'number' ? child : child.valueAt
    }
    return inKey ? keyAt : valueAt
  }
}

/** The keys that an object of valid JSON holds twice, in any Unicode form. */
export function* repeatedKeys(json: string, start = skipTo(/\S/g, json, 0), path: Path = []): Generator<RepeatedKey> {
  const opens = (at: number): boolean => json[at] === '[' || json[at] === '{'
  if (json[start] === '[') {
    for (const [index, at] of itemsAt(json, start).entries())
      if (opens(at)) yield* repeatedKeys(json, at, [...path, index])
    return
  }
  const firsts = new Map<string, Property>()
  for (const again of propertiesAt(json, start)) {
    const name = again.key.normalize()
    const first = firsts.get(name)
    if (first) yield { path: [...path, name], first, again }
    else firsts.set(name, again)
    if (opens(again.valueAt)) yield* repeatedKeys(json, again.valueAt, [...path, name])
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
