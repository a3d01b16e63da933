import { batch, effect } from '@preact/signals'
import { rewrite } from '../../../assets/json-edit/rewrite.js'
import { type JsonObject, numberOr, objectsAt, type Path } from '../../../assets/json-edit/tree.js'
import type { Document } from '../documents/document.js'
import type { Change, Direction } from '../documents/history.js'
import { copyData, copyEntries, shareUnchanged } from '../json/share.js'
import { typedPath } from '../script/place.js'
import { contentEnd, fitDuration } from '../sequence/extent.js'
import { followPaths } from '../sequence/follow.js'
import { pathsOf, Refusal } from '../sequence/lists.js'
import { faultAddedBy, lengthenParents } from './consequences.js'
import { keysIn, lookAfterLines } from './line-ids.js'
import type { Mark, Selection } from './mark.js'
import { notify } from './notices.js'
import { documentAt, packDocument, workspace } from './pack.js'
import {
  level,
  NOTHING,
  nestedLength,
  open,
  page,
  playing,
  selection,
  sequenceDocument,
  showText,
  subject,
  trial,
} from './view.js'

/** Mutates a file's data. It may return the things to select; otherwise the selection follows what was selected. */
export type Mutation = (data: JsonObject) => unknown

export interface Gesture {
  /** Previews the mutation of the file as it was when the gesture began. */
  update(mutation: Mutation): void
  /** Writes the last mutation, as one undoable step. */
  end(): void
  cancel(): void
}

interface EditOptions {
  readonly document?: Document
  /** Joins the last step, if that has the same label. */
  readonly continues?: boolean
  /** For a value that was typed: it is written even if it is a fault, which then shows beside it. */
  readonly typed?: boolean
  /** The translations of the lines that it pastes. */
  readonly brought?: readonly JsonObject[]
}

export function mark(): Mark {
  return { subject: subject.value, level: level.id.value, selection: selection.value }
}

/** The text that the selection's paths are true of. */
let selectedIn: string | null | undefined
let travelling = false

/** Mutates a sequence, keeps it long enough for all that it holds, and returns what is selected afterwards. */
function mutateSequence(data: JsonObject, mutation: Mutation, selected: Selection): Selection {
  const held = objectsAt(data, selected.paths)
  const fitted = contentEnd(data, nestedLength) <= numberOr(data.duration, 0) + 1e-9
  const made = mutation(data)
  if (fitted) fitDuration(data, nestedLength)
  return Array.isArray(made) ? { paths: pathsOf(data, made) } : { ...selected, paths: pathsOf(data, held) }
}

function stopPlaying(): void {
  playing.value = false
  trial.value = null
}

/** Makes one undoable step of a mutation, unless it would add a fault. Returns whether it did. */
export function applyEdit(label: string, mutation: Mutation, options: EditOptions = {}): boolean {
  const { document = sequenceDocument.value, continues, typed } = options
  const [before, tree, from] = [document?.text.value, document?.tree.value, mark()]
  stopPlaying()
  if (!document || !before || !tree) return false
  const isSequence = document === sequenceDocument.value
  const lasted = numberOr(document.data.value?.duration, 0)
  let [selected, lasts] = [from.selection, lasted]
  let translations: Change[] = []
  try {
    const after = rewrite(before, tree, (data) => {
      if (isSequence) {
        const lines = keysIn(data)
        selected = mutateSequence(data, mutation, selected)
        translations = lookAfterLines(document, data, lines, options.brought)
      } else mutation(data)
      lasts = numberOr(data.duration, 0)
    })
    const changes = [{ document, before, after }, ...(lasts > lasted ? lengthenParents(document, lasts) : [])]
    const fault = typed || after === before ? undefined : faultAddedBy(changes)
    if (fault) throw new Refusal(fault)
    batch(() => {
      if (isSequence) selectedIn = after
      selection.value = selected
      workspace.commit({
        label,
        continues,
        changes: [...changes, ...translations],
        marks: { before: from, after: mark() },
      })
    })
    if (changes.length > 1) notify(`Lengthened ${changes.map((change) => change.document.path).join(' and ')} to fit.`)
    else if (lasts > lasted) notify(`The sequence now lasts ${lasts} s.`)
    return true
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify(`${label} was not done: ${error.message.replace(/\.$/, '')}.`, 'bad')
    return false
  }
}

export function edit(label: string, mutation: Mutation, document?: Document, continues?: boolean): boolean {
  return applyEdit(label, mutation, { document, continues })
}

export function editPack(label: string, mutation: Mutation): boolean {
  return edit(label, mutation, packDocument)
}

/**
 * Drags out an edit of the open sequence. Until it ends no text is written, so a move costs little in any file, and
 * less still if it changes `only` the things at some paths.
 */
export function beginGesture(label: string, only?: readonly Path[]): Gesture {
  const document = sequenceDocument.value
  const [text, original, selected] = [document?.text.value, document?.data.value, selection.value]
  let base: JsonObject | undefined
  let last: Mutation | undefined
  stopPlaying()
  // If the file was reloaded meanwhile, going on would silently take that change back.
  const stale = (): boolean => document !== sequenceDocument.value || document?.text.value !== text
  const cancel = (): void =>
    batch(() => {
      if (document) document.preview.value = null
      if (last && !stale()) selection.value = selected
    })
  return {
    update(mutation) {
      if (!document || !original || stale()) return cancel()
      base ??= copyData(original)
      const data = only ? copyEntries(base, only) : copyData(base)
      const next = mutateSequence(data, mutation, selected)
      last = mutation
      const preview = shareUnchanged(original, base, data)
      batch(() => {
        document.preview.value = preview
        if (JSON.stringify(next) !== JSON.stringify(selection.value)) selection.value = next
      })
    },
    end: () =>
      batch(() => {
        cancel()
        if (last && !stale()) edit(label, last)
      }),
    cancel,
  }
}

/** Makes changes to several files one step. `show` goes to what they made, and Redo returns there. */
export function commitChanges(label: string, changes: readonly Change[], show?: () => void): void {
  const before = mark()
  batch(() => {
    const made = changes.filter((change) => change.before !== change.after)
    for (const { document, after } of made) document.text.value = after
    show?.()
    workspace.commit({ label, changes: made, marks: { before, after: mark() } })
  })
}

/** A page that shows a file's text undoes and redoes only in that file. */
export function historyScope(): Document | undefined {
  return typedPath.value === undefined ? undefined : documentAt(typedPath.value)
}

/** True while an undo or a redo is being shown. */
export function isTravelling(): boolean {
  return travelling
}

export function travel(direction: Direction): void {
  const only = historyScope()
  if (typedPath.value !== undefined && !only) return
  const { label, changes = [] } = workspace.history.next(direction, only) ?? {}
  if (only && changes.length > 1) notify(`“${label}” changed other files too. To ${direction} it, leave this page.`)
  travelling = true
  try {
    batch(() => {
      const step = workspace.travel(direction, only)
      if (!step || only) return
      const to = step.marks?.[direction === 'undo' ? 'before' : 'after']
      const [{ document }] = step.changes
      if (!to || to.textFile !== undefined) {
        // Nothing changes out of sight.
        if (document !== sequenceDocument.value || page.value !== 'sequence') showText(document.path)
        return
      }
      open(to.subject, to.level)
      selection.value = to.selection
      selectedIn = sequenceDocument.value?.text.value
      if (page.value !== 'sequence') notify(`${direction === 'undo' ? 'Undid' : 'Redid'} “${step.label}”.`)
    })
  } finally {
    travelling = false
  }
}

/** After a change from elsewhere, the same paths may lead to other things, so the selection goes with its own. */
export function followSelectionThroughOutsideChanges(): void {
  let last: { readonly document?: Document; readonly data?: JsonObject } = {}
  effect(() => {
    const document = sequenceDocument.value
    const [text, data] = [document?.text.value, document?.parsed.value]
    if (text !== selectedIn) {
      const selected = selection.peek()
      const paths = document === last.document ? followPaths(last.data, data, selected.paths) : []
      selection.value =
        paths.length > 0 ? { ...selected, paths, pickedAs: selected.pickedAs ?? selected.paths } : NOTHING
    }
    selectedIn = text
    last = { document, data }
  })
}

/** Things of a sequence, as they were when a field for them was drawn. */
export interface Seen {
  readonly file: string | undefined
  readonly data: JsonObject | undefined
  readonly paths: readonly Path[]
}

/** Edits those things, wherever they now stand. False if they are gone. */
export function editSeen(
  label: string,
  seen: Seen,
  mutation: (data: JsonObject, paths: readonly Path[]) => unknown,
  options?: EditOptions,
): boolean {
  const document = sequenceDocument.value
  const paths = document?.path === seen.file ? followPaths(seen.data, document?.parsed.value, seen.paths) : []
  if (paths.length > 0) applyEdit(label, (data) => mutation(data, paths), options)
  return paths.length > 0
}
