import type { Node } from 'jsonc-parser'
import type { Path } from '../../../assets/json-edit/tree.js'

/** Gives the new text of a key or a string value, or undefined to leave it. A key's path ends in that key. */
export type Respell = (text: string, path: Path, isKey: boolean) => string | undefined

/** Replaces keys and strings where they stand, so that a renamed entry keeps its place and its comments. */
export function replaceStrings(text: string, tree: Node, respell: Respell): string {
  let [replaced, offset] = ['', 0]
  const visit = (node: Node, path: Path, isKey = false): void => {
    const next = node.type === 'string' ? respell(node.value, path, isKey) : undefined
    if (next !== undefined) {
      replaced += text.slice(offset, node.offset) + JSON.stringify(next)
      offset = node.offset + node.length
    }
    for (const [index, child] of (node.children ?? []).entries()) {
      if (node.type === 'array') visit(child, [...path, index])
      else {
        const [key, value] = child.children as [Node, Node]
        visit(key, [...path, key.value], true)
        visit(value, [...path, key.value])
      }
    }
  }
  visit(tree, [])
  return replaced + text.slice(offset)
}

/** Whether a path fits a pattern such as `languages.*.speakers.*`. */
export function fits(path: Path, pattern: string): boolean {
  const steps = pattern.split('.')
  return steps.length === path.length && steps.every((step, index) => step === '*' || step === path[index])
}
