import { batch, signal } from '@preact/signals'
import type { DiskFile } from '../../../adapters/node/edit/protocol.js'
import type { Document } from './document.js'

export interface Change {
  readonly document: Document
  readonly before: string | null
  readonly after: string | null
}

/** One undoable step. `Mark` is whatever the page wants back with it, such as the selection. */
export interface Step<Mark> {
  readonly label: string
  readonly changes: readonly Change[]
  /** Joins the step before, if that did the same to the same files. */
  readonly continues?: boolean
  readonly marks?: { readonly before: Mark; readonly after: Mark }
  /** For a step that settled a conflict: the file that the edits had begun from. */
  readonly baseBefore?: DiskFile
}

export type Direction = 'undo' | 'redo'

const MAX_STEPS = 500
const MAX_CHARACTERS = 64_000_000

function touches({ changes }: Step<unknown>, document: Document): boolean {
  return changes.some((change) => change.document === document)
}

/** Leaves out the steps that touch a file, and those that could be reached only through them. */
function without<Mark>(steps: readonly Step<Mark>[], document: Document): Step<Mark>[] {
  const broken = new Set([document])
  const keeps = ({ changes }: Step<Mark>): boolean => {
    if (!changes.some((change) => broken.has(change.document))) return true
    for (const change of changes) broken.add(change.document)
    return false
  }
  return steps.toReversed().filter(keeps).reverse()
}

/** This page's own edits. One history serves all files, because a step, such as a rename, can touch several. */
export class History<Mark> {
  private readonly steps = { undo: signal<readonly Step<Mark>[]>([]), redo: signal<readonly Step<Mark>[]>([]) }

  /** The step that would be undone or redone next, among all or among those of one file. */
  next(direction: Direction, document?: Document): Step<Mark> | undefined {
    return this.steps[direction].value.findLast((step) => !document || touches(step, document))
  }

  /** Records a step whose changes have been made. */
  record(step: Step<Mark>): void {
    if (step.changes.every(({ before, after }) => before === after)) return
    const past = [...this.steps.undo.value]
    const last = past.at(-1)
    const joins =
      step.continues &&
      last?.label === step.label &&
      last.changes.length === step.changes.length &&
      last.changes.every(({ document }, index) => document === step.changes[index].document)
    if (joins) {
      const changes = step.changes.map((change, index) => ({ ...change, before: last.changes[index].before }))
      past[past.length - 1] = { ...step, changes }
    } else past.push(step)
    const steps = past.slice(-MAX_STEPS)
    let size = 0
    const tooOld = steps.findLastIndex(({ changes }) => {
      for (const { before } of changes) size += before?.length ?? 0
      return size > MAX_CHARACTERS
    })
    batch(() => {
      this.steps.undo.value = steps.slice(tooOld + 1)
      this.steps.redo.value = []
    })
  }

  /** Undoes or redoes a step that `next` gave. */
  take(direction: Direction, step: Step<Mark>): void {
    const [from, to] = [this.steps[direction], this.steps[direction === 'undo' ? 'redo' : 'undo']]
    batch(() => {
      from.value = from.value.filter((other) => other !== step)
      to.value = [...to.value, step]
      for (const { document, before, after } of step.changes)
        document.text.value = direction === 'undo' ? before : after
    })
  }

  /** Call it when someone else has changed the file: its steps would now take their change back. */
  forget(document: Document, directions: readonly Direction[] = ['undo', 'redo']): void {
    batch(() => {
      for (const direction of directions) this.steps[direction].value = without(this.steps[direction].value, document)
    })
  }
}
