import { type Fault, parsePack } from 'cradl/content'
import { rewrite } from '../../../assets/json-edit/rewrite.js'
import {
  dataOf,
  isObject,
  type JsonObject,
  numberOr,
  objectAt,
  objectsIn,
  textOr,
  treeOf,
} from '../../../assets/json-edit/tree.js'
import { isBackground } from '../../../assets/pack-checks.js'
import { resolvePath } from '../../../assets/paths.js'
import { inspectSequence } from '../../../assets/sequence/read.js'
import { PLAYER_PROXY } from '../../../sequence/names.js'
import type { Document } from '../documents/document.js'
import type { Change } from '../documents/history.js'
import { fitDuration } from '../sequence/extent.js'
import { documentAt, packDocument, workspace } from './pack.js'

type Texts = ReadonlyMap<string, string | null>

/** The changes that lengthen every sequence which nests this one, so that each still holds it. */
export function lengthenParents(child: Document, duration: number): Change[] {
  const durations = new Map([[child.path, duration]])
  const changes = new Map<Document, Change>()
  const grow = (path: string, trail: readonly string[]): void => {
    for (const document of workspace.documents.value.values()) {
      const [before, tree] = [document.text.value, document.tree.value]
      const pathOf = (entry: JsonObject): string => resolvePath(document.path, textOr(entry.sequence))
      if (trail.includes(document.path) || !before || !tree) continue
      if (!objectsIn(document.data.value?.sequences).some((entry) => pathOf(entry) === path)) continue
      const after = rewrite(before, tree, (data) => {
        fitDuration(data, (entry) => (durations.get(pathOf(entry)) ?? 0) / numberOr(entry.rate, 1))
        durations.set(document.path, numberOr(data.duration, 0))
      })
      if (after === before) continue
      changes.set(document, { document, before, after })
      grow(document.path, [...trail, document.path])
    }
  }
  grow(child.path, [child.path])
  return [...changes.values()]
}

function packFaults(text: string): readonly Fault[] {
  try {
    parsePack(text, packDocument.path)
    return []
  } catch (error) {
    return (error as { faults?: Fault[] }).faults ?? []
  }
}

/** What is wrong with the pack's file and with some of its sequences, if files had these texts. */
function faultsWith(texts: Texts, changed: readonly string[]): string[] {
  const textOf = (path: string): string | null | undefined =>
    texts.has(path) ? texts.get(path) : documentAt(path)?.text.value
  const packText = textOf(packDocument.path) ?? ''
  const tree = treeOf(packText)
  const background = Object.values(objectAt(tree && dataOf(tree), ['cutscenes']) ?? {}).flatMap((entry) =>
    isObject(entry) && isBackground(entry) && typeof entry.sequence === 'string' ? resolvePath('', entry.sequence) : [],
  )
  const causes = changed.includes(packDocument.path) ? packFaults(packText).map(({ cause }) => cause) : []
  const nesting = [...workspace.documents.value.values()].filter(
    ({ data }) => objectsIn(data.value?.sequences).length > 0,
  )
  for (const path of new Set([...changed, ...background, ...nesting.map((document) => document.path)])) {
    if (path === packDocument.path) continue
    let unopened = false
    const { faults, sequence } = inspectSequence(path, (file) => {
      const text = textOf(file)
      unopened ||= text === undefined
      if (typeof text !== 'string') throw new Error('the file does not exist')
      return text
    })
    if (!unopened)
      causes.push(...faults.map(({ file, cause }) => (changed.includes(file) ? cause : `in ${file}, ${cause}`)))
    if (background.includes(path) && (sequence?.fadesScreen || sequence?.bindings.includes(PLAYER_PROXY))) {
      causes.push(`${path} would play in the background, where it may not use ${PLAYER_PROXY} or fade the screen`)
    }
  }
  return causes
}

/** The cause of a fault that changes to the pack or to its sequences would add, if they would add any. */
export function faultAddedBy(changes: readonly Change[]): string | undefined {
  const changed = changes.map(({ document }) => document.path)
  const causesOn = (side: 'before' | 'after'): string[] =>
    faultsWith(new Map(changes.map((change) => [change.document.path, change[side]])), changed)
  const after = causesOn('after')
  if (after.length === 0) return undefined
  const before = causesOn('before')
  return after.length > before.length ? (after.find((cause) => !before.includes(cause)) ?? after[0]) : undefined
}
