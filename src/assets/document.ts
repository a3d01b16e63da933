import type { Node } from 'jsonc-parser'
import type * as z from 'zod/mini'
import { ContentError, type Fault, type FaultAtPath } from './fault.js'
import { FORMAT_VERSION, isRecord } from './fields.js'
import { parseSyntax } from './json-syntax.js'
import { checkShape } from './shape.js'
import type { KeyFlaw } from './shape-wording.js'
import { fileError, NOT_TEXT, refuseOversize } from './text.js'

/** A parsed file that remembers where each value stood. */
export interface JsonDocument {
  readonly file: string
  readonly data: unknown
  /** Keys that an object holds twice. The data has the last of each. */
  readonly repeats: readonly Fault[]
  /** Ties a flaw to its line and column, or to those of the nearest value around it that exists. */
  locate(flaw: KeyFlaw): Fault
}

/** Parses JSON as people save it: with a BOM, CRLF, comments or trailing commas. Throws a `ContentError`. */
export function readDocument(saved: string, file: string): JsonDocument {
  refuseOversize(saved.length, file)
  if (saved.includes('\0')) throw fileError(file, NOT_TEXT)
  const text = saved.replace(/^\uFEFF/, '')
  const positionAt = positionsIn(text)
  const { root, faults } = parseSyntax(text)
  if (faults.length > 0) {
    throw new ContentError(faults.map(({ offset, cause }) => ({ file, place: '', cause, ...positionAt(offset) })))
  }
  if (!root) throw fileError(file, 'the file is empty')

  const locate = ({ path, cause, inKey }: KeyFlaw): Fault => {
    return { file, place: formatPlace(path), cause, ...positionAt(nodeAt(root, path, inKey).offset) }
  }
  const repeats: Fault[] = []
  const data = dataOf(root, [], (path, first, again) => {
    const cause = `this key is already on line ${positionAt(first.offset).line}, and only one can count`
    repeats.push({ file, place: formatPlace(path), cause, ...positionAt(again.offset) })
  })
  if (isRecord(data) && Number.isInteger(data.version) && Number(data.version) > FORMAT_VERSION) {
    const cause = `version ${data.version} is newer than this CRADL, which reads version ${FORMAT_VERSION}. Update the cradl package`
    throw new ContentError([locate({ path: ['version'], cause })])
  }
  return { file, data, repeats, locate }
}

/** Every fault in the document's shape, without throwing, so that other checks can add theirs. */
export function shapeFaults(document: JsonDocument, schema: z.core.$ZodType): Fault[] {
  return faultsOf(document, checkShape(document.data, schema).flaws)
}

/** Returns the schema's output, or throws a `ContentError` with every fault in the shape. */
export function checkDocument<Value>(document: JsonDocument, schema: z.core.$ZodType<Value>): Value {
  const { value, flaws } = checkShape(document.data, schema)
  const faults = faultsOf(document, flaws)
  if (faults.length > 0) throw new ContentError(faults)
  return value as Value
}

/** Orders the faults of one file as they stand in it. */
export function byPosition(a: Fault, b: Fault): number {
  return (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)
}

/** Such as `tracks[2].keys[0].ease`, or `levels["dry dock"].intro`. */
export function formatPlace(path: FaultAtPath['path']): string {
  const steps = path.map((step) =>
    typeof step === 'string' && /^[\p{L}\p{M}\p{N}_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  )
  return steps.join('').replace(/^\./, '')
}

function faultsOf(document: JsonDocument, flaws: readonly FaultAtPath[]): Fault[] {
  return [...document.repeats, ...flaws.map(document.locate)].sort(byPosition)
}

type OnRepeat = (path: FaultAtPath['path'], first: Node, again: Node) => void

function dataOf(node: Node, path: FaultAtPath['path'], onRepeat: OnRepeat): unknown {
  if (!node.children) return node.value
  if (node.type === 'array') return node.children.map((child, index) => dataOf(child, [...path, index], onRepeat))
  const seen = new Map<string, Node>()
  // Unlike assignment, fromEntries keeps "__proto__" as an ordinary key.
  return Object.fromEntries(
    node.children.map((property) => {
      const [key, value] = property.children as [Node, Node]
      const first = seen.get(key.value)
      if (first) onRepeat([...path, key.value], first, key)
      else seen.set(key.value, key)
      return [key.value, value.children ? dataOf(value, [...path, key.value], onRepeat) : value.value]
    }),
  )
}

const valuesByKey = new WeakMap<Node, ReadonlyMap<unknown, Node | undefined>>()

function childOf(node: Node, step: string | number): Node | undefined {
  if (node.type === 'array') return node.children?.[Number(step)]
  // Indexed, so that an object with thousands of faults is not searched once for each.
  const values =
    valuesByKey.get(node) ?? new Map(node.children?.map(({ children }) => [children?.[0].value, children?.[1]]))
  valuesByKey.set(node, values)
  return values.get(String(step))
}

function nodeAt(root: Node, path: FaultAtPath['path'], inKey = false): Node {
  let node = root
  for (const step of path) {
    const child = childOf(node, step)
    if (!child) return node
    node = child
  }
  return inKey && node.parent?.type === 'property' ? node.parent : node
}

function positionsIn(text: string): (offset: number) => { line: number; column: number } {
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
