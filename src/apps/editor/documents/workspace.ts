import { batch, computed, signal } from '@preact/signals'
import type { DiskFile, SaveRequest, SaveResult } from '../../../adapters/node/edit/protocol.js'
import { Document } from './document.js'
import type { Drafts } from './drafts.js'
import { type Change, History, type Step } from './history.js'

export interface Disk {
  read(path: string): Promise<DiskFile>
  save(path: string, request: SaveRequest): Promise<SaveResult>
}

export interface SaveReport {
  readonly saved: string[]
  readonly failed: { readonly path: string; readonly cause: string }[]
}

/** The open files, and everything that keeps them, their drafts and the disk in step. */
export class Workspace<Mark> {
  readonly history = new History<Mark>()
  readonly documents = signal<ReadonlyMap<string, Document>>(new Map())
  readonly dirty = computed(() => [...this.documents.value.values()].filter((document) => document.dirty.value))
  /** The files whose unsaved text the browser would not store. */
  readonly unkept = signal<readonly string[]>([])

  private readonly opening = new Map<string, Promise<Document>>()
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly disk: Disk,
    private readonly drafts: Drafts,
  ) {}

  /** Opens every file that has a draft, so that Save covers it. */
  async restoreDrafts(): Promise<void> {
    await Promise.allSettled(this.drafts.paths().map((path) => this.open(path)))
  }

  open(path: string): Promise<Document> {
    const opening = this.opening.get(path) ?? this.load(path)
    this.opening.set(path, opening)
    opening.catch(() => this.opening.delete(path))
    return opening
  }

  /** Makes the changes as one undoable step. */
  commit(step: Step<Mark>): void {
    batch(() => {
      for (const { document, after } of step.changes) document.text.value = after
      this.history.record(step)
    })
    this.keep(step.changes)
  }

  travel(direction: 'undo' | 'redo'): Step<Mark> | undefined {
    const step = this.history[direction]()
    this.keep(step?.changes ?? [])
    return step
  }

  /** Follows the disk after it changed. Unsaved edits are never replaced: they make a conflict. */
  refresh(path: string): Promise<void> {
    return this.inTurn(async () => {
      const document = await this.opening.get(path)
      if (document) this.reconcile(document, await this.disk.read(path))
    })
  }

  /** Settles a conflict for the disk. It is a step like any other, so Undo brings the edits back. */
  takeDisk(document: Document, disk: DiskFile): void {
    batch(() => {
      document.base.value = disk
      document.conflict.value = null
      const changes = [{ document, before: document.text.value, after: disk.text }]
      this.commit({ label: `Reload ${document.path}`, changes })
    })
  }

  /** Follows the draft that another tab wrote, so that neither tab stores over the other's work. */
  adoptDraft(path: string): Promise<void> {
    return this.inTurn(async () => {
      const document = await this.open(path)
      const disk = await this.disk.read(path)
      const before = document.text.value
      batch(() => {
        this.settle(document, disk)
        this.history.record({
          label: 'Edit in another tab',
          changes: [{ document, before, after: document.text.value }],
        })
      })
    })
  }

  saveAll(): Promise<SaveReport> {
    return this.inTurn(async () => {
      const report: SaveReport = { saved: [], failed: [] }
      // New files go first, so that nothing on disk names a file that is not there yet.
      const isNew = (document: Document): number => Number(document.base.value.text === null)
      for (const document of this.dirty.value.toSorted((a, b) => isNew(b) - isNew(a))) {
        const { path } = document
        const cause = await this.save(document).catch((error: Error) => error.message)
        if (cause === undefined) report.saved.push(path)
        else report.failed.push({ path, cause })
      }
      return report
    })
  }

  private async save(document: Document): Promise<string | undefined> {
    const request = { text: document.text.value ?? '', base: document.base.value.stamp }
    const { saved, ...disk } = await this.disk.save(document.path, request)
    batch(() => {
      document.conflict.value = saved ? null : disk
      if (saved) document.base.value = disk
    })
    this.keep([{ document }])
    return saved ? undefined : 'it changed on disk'
  }

  private async load(path: string): Promise<Document> {
    const disk = await this.disk.read(path)
    const document = new Document(path, disk)
    this.settle(document, disk)
    this.documents.value = new Map(this.documents.value).set(path, document)
    if (!document.dirty.value && this.drafts.read(path)) this.keep([{ document }])
    // Undo leads from a restored draft back to the saved file.
    const changes = [{ document, before: disk.text, after: document.text.value }]
    this.history.record({ label: 'Restore unsaved edits', changes })
    return document
  }

  /** Sets a document to its stored draft, or else to the disk. */
  private settle(document: Document, disk: DiskFile): void {
    const draft = this.drafts.read(document.path)
    const stale = draft !== undefined && draft.base !== disk.stamp && draft.text !== disk.text
    document.base.value = stale ? { text: disk.text, stamp: draft.base } : disk
    document.conflict.value = stale ? disk : null
    document.text.value = draft?.text ?? disk.text
  }

  private reconcile(document: Document, disk: DiskFile): void {
    if (disk.stamp === document.base.value.stamp) {
      batch(() => {
        document.base.value = disk
        document.conflict.value = null
      })
    } else if (document.dirty.value && document.text.value !== disk.text) document.conflict.value = disk
    else this.takeDisk(document, disk)
  }

  private keep(changes: readonly Pick<Change, 'document'>[]): void {
    for (const { document } of changes) {
      const { path, text, base, dirty } = document
      const draft = dirty.value && text.value !== null ? { base: base.value.stamp, text: text.value } : undefined
      const others = this.unkept.value.filter((unkept) => unkept !== path)
      this.unkept.value = this.drafts.write(path, draft) ? others : [...others, path]
    }
  }

  /** Reads and saves take turns, so that the editor never mistakes its own save for another program's. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work)
    this.queue = result.catch(() => {})
    return result
  }
}
