import { batch, computed, signal } from '@preact/signals'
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
  /** Joins the step before, if that did the same to the same file. */
  readonly continues?: boolean
  readonly marks?: { readonly before: Mark; readonly after: Mark }
}

const MAX_STEPS = 500
const MAX_CHARACTERS = 64_000_000

/** One history for all files, because one step, such as giving a level an intro, can touch two. */
export class History<Mark> {
  private readonly past = signal<readonly Step<Mark>[]>([])
  private readonly future = signal<readonly Step<Mark>[]>([])
  readonly nextUndo = computed(() => this.past.value.at(-1))
  readonly nextRedo = computed(() => this.future.value.at(-1))

  /** Records a step whose changes have been made. */
  record(step: Step<Mark>): void {
    if (step.changes.every(({ before, after }) => before === after)) return
    const last = this.nextUndo.value
    const [earlier, [change]] = [last?.changes[0], step.changes]
    const joins = step.continues && last?.label === step.label && earlier?.document === change.document
    const joined = joins
      ? [{ ...step, changes: [{ ...change, before: earlier.before }] }]
      : [...(last ? [last] : []), step]
    const steps = [...this.past.value.slice(0, -1), ...joined].slice(-MAX_STEPS)
    let size = 0
    const tooOld = steps.findLastIndex(({ changes }) => {
      for (const { before } of changes) size += before?.length ?? 0
      return size > MAX_CHARACTERS
    })
    batch(() => {
      this.past.value = steps.slice(tooOld + 1)
      this.future.value = []
    })
  }

  undo(): Step<Mark> | undefined {
    return this.move(this.past, this.future, 'before')
  }

  redo(): Step<Mark> | undefined {
    return this.move(this.future, this.past, 'after')
  }

  private move(from: typeof this.past, to: typeof this.past, side: 'before' | 'after'): Step<Mark> | undefined {
    const step = from.value.at(-1)
    if (!step) return undefined
    batch(() => {
      from.value = from.value.slice(0, -1)
      to.value = [...to.value, step]
      // The editor never deletes, so undoing the creation of a saved file leaves it as it is on disk.
      for (const { document, [side]: text } of step.changes) document.text.value = text ?? document.base.value.text
    })
    return step
  }
}
