import { batch, effect, untracked } from '@preact/signals'
import type { Document } from '../documents/document.js'
import type { Change } from '../documents/history.js'
import { rewrite } from '../json/rewrite.js'
import { type JsonObject, objectsAt, pathsOf } from '../json/tree.js'
import { packDocument, workspace } from './pack.js'
import { level, type Mark, NOTHING, open, playing, selection, sequenceDocument, subject, trial } from './view.js'

/** Mutates a file's data. It may return the things to select; otherwise the selection follows what was selected. */
export type Mutation = (data: JsonObject) => unknown

export interface Gesture {
  /** Applies the mutation to the file as it was when the gesture began. */
  update(mutation: Mutation): void
  /** Makes one undoable step of it all. */
  end(): void
  cancel(): void
}

export function mark(): Mark {
  return { subject: subject.value, level: level.id.value, selection: selection.value }
}

/** The text that the selection's paths are true of. */
let selectedIn: string | null | undefined

/** With `continues`, it joins the last step if that has the same label. */
export function beginGesture(label: string, document = sequenceDocument.value, continues = false): Gesture {
  const [before, tree, from] = [document?.text.value, document?.tree.value, mark()]
  let written = before
  playing.value = false
  trial.value = null
  // If the file was reloaded meanwhile, going on would silently take that change back.
  const stale = (): boolean => document?.text.value !== written
  const write = (text: string, selected: Mark['selection']): void =>
    batch(() => {
      written = text
      if (document === sequenceDocument.value) selectedIn = text
      if (document) document.text.value = text
      selection.value = selected
    })
  return {
    update(mutation) {
      if (!before || !tree || stale()) return
      let selected = from.selection
      const text = rewrite(before, tree, (data) => {
        const held = objectsAt(data, selected.paths)
        const made = mutation(data)
        if (document !== sequenceDocument.value) return
        selected = Array.isArray(made) ? { paths: pathsOf(data, made) } : { ...selected, paths: pathsOf(data, held) }
      })
      write(text, selected)
    },
    end() {
      if (!document || !before || !written || stale()) return
      workspace.commit({
        label,
        continues,
        changes: [{ document, before, after: written }],
        marks: { before: from, after: mark() },
      })
    },
    cancel() {
      if (before && !stale()) write(before, from.selection)
    },
  }
}

export function edit(label: string, mutation: Mutation, document?: Document, continues?: boolean): void {
  const gesture = beginGesture(label, document, continues)
  gesture.update(mutation)
  gesture.end()
}

export function editPack(label: string, mutation: Mutation): void {
  edit(label, mutation, packDocument)
}

/** The change that a mutation would make, for a step that spans files. */
export function changeOf(document: Document, mutation: Mutation): Change {
  const [before, tree] = [document.text.value, document.tree.value]
  return { document, before, after: before && tree ? rewrite(before, tree, mutation) : before }
}

export function travel(direction: 'undo' | 'redo'): void {
  batch(() => {
    const to = workspace.travel(direction)?.marks?.[direction === 'undo' ? 'before' : 'after']
    if (!to) return
    open(to.subject, to.level)
    selection.value = to.selection
    selectedIn = sequenceDocument.value?.text.value
  })
}

/** After a change from elsewhere, the same paths may lead to other things. */
export function dropSelectionOnOutsideChanges(): void {
  effect(() => {
    const text = sequenceDocument.value?.text.value
    if (text !== selectedIn) untracked(() => (selection.value = NOTHING))
    selectedIn = text
  })
}
