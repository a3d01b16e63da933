import { rewrite } from '../../../assets/json-edit/rewrite.js'
import { type JsonObject, treeOf } from '../../../assets/json-edit/tree.js'
import type { Document } from './document.js'
import type { Change } from './history.js'

/** The change that a mutation would make, for a step that spans files. */
export function changeOf(document: Document, mutation: (data: JsonObject) => unknown): Change {
  const [before, tree] = [document.text.value, document.tree.value]
  return { document, before, after: before && tree ? rewrite(before, tree, mutation) : before }
}

/** A step's changes, with one more mutation of a file that they may have changed already. */
export function withMutation(
  changes: readonly Change[],
  document: Document,
  mutation: (data: JsonObject) => unknown,
): Change[] {
  if (!changes.some((change) => change.document === document)) return [...changes, changeOf(document, mutation)]
  return changes.map((change) => {
    const tree = change.document === document && treeOf(change.after ?? '')
    return tree ? { ...change, after: rewrite(change.after ?? '', tree, mutation) } : change
  })
}
