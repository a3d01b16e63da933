import { type Node, type ParseError, parseTree } from 'jsonc-parser'

export type Json = null | boolean | number | string | Json[] | JsonObject
export interface JsonObject {
  [key: string]: Json | undefined
}
export type Path = readonly (string | number)[]

/** Makes an id such as `__proto__` an ordinary key. So would a null prototype, but V8 reads such objects slowly. */
const NOTHING_INHERITED: object = Object.create(null)

/** The syntax tree of a file, or undefined while the text does not parse. */
export function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = []
  try {
    // A space in place of the BOM keeps every offset true to the text.
    const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true })
    return errors.length === 0 ? tree : undefined
  } catch {
    // The parser recurses, so very deep nesting overflows the stack. Validation names that fault.
    return undefined
  }
}

/** Fresh, mutable data. `origins` learns which node each object and array came from. */
export function dataOf(node: Node, origins?: Map<object, Node>): Json {
  if (node.type !== 'object' && node.type !== 'array') return node.value
  const children = node.children ?? []
  let data: Json[] | JsonObject
  if (node.type === 'array') data = children.map((child) => dataOf(child, origins))
  else {
    const members: JsonObject = Object.create(NOTHING_INHERITED)
    for (const property of children) {
      const [key, value] = property.children as [Node, Node]
      members[key.value] = dataOf(value, origins)
    }
    data = members
  }
  origins?.set(data, node)
  return data
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined
    value = (value as JsonObject)[step]
  }
  return value
}

export function objectAt(root: Json | undefined, path: Path): JsonObject | undefined {
  const value = valueAt(root, path)
  return isObject(value) ? value : undefined
}

export function objectsAt(root: Json | undefined, paths: readonly Path[]): JsonObject[] {
  return paths.map((path) => valueAt(root, path)).filter(isObject)
}

/** The objects of a list. Anything else, in a file that is partly wrong, is passed over. */
export function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : []
}

/** The list under a key, made if there is none. */
export function listIn(owner: JsonObject, key: string): Json[] {
  if (!Array.isArray(owner[key])) owner[key] = []
  return owner[key] as Json[]
}

/** The object under a key, made if there is none. */
export function objectIn(owner: JsonObject, key: string): JsonObject {
  if (!isObject(owner[key])) owner[key] = Object.create(NOTHING_INHERITED)
  return owner[key] as JsonObject
}

export function numberOr(value: Json | undefined, fallback: number): number {
  return typeof value === 'number' ? value : fallback
}

export function textOr(value: Json | undefined, fallback = ''): string {
  return typeof value === 'string' ? value : fallback
}
