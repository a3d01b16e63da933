import { dataOf, objectAt, objectIn, treeOf } from '../../../assets/json-edit/tree.js'
import { withMutation } from '../documents/change.js'
import type { Change } from '../documents/history.js'
import { setIn } from './languages.js'
import { packDocument } from './pack.js'

/** A table of the pack as it is on disk. Only what is there can be in a player's save. */
export function savedTable(name: string): Readonly<Record<string, unknown>> {
  const tree = treeOf(packDocument.base.value.text ?? '')
  return objectAt(tree && dataOf(tree), [name]) ?? {}
}

/** A rename's changes, with the entry of the pack's `renamed` by which an old save finds the thing. */
export function withRenamed(changes: readonly Change[], from: string, to: string, wasSaved: boolean): Change[] {
  const saved = savedTable('renamed')
  return withMutation(changes, packDocument, (data) => {
    for (const [old, now] of Object.entries(objectAt(data, ['renamed']) ?? {})) {
      // A name that was never saved is no step on the way, and one that is back needs no entry.
      const next = now === from && saved[old] !== from ? to : now
      if (next !== now || next === old) setIn(data, ['renamed', old], next === old ? undefined : next)
    }
    if (wasSaved) objectIn(data, 'renamed')[from] ??= to
  })
}
