import { batch, computed, signal } from '@preact/signals'
import type { DiskFile, SaveRequest, SaveResult } from '../../../adapters/node/edit/protocol.js'
import { Document } from './document.js'
import type { Drafts } from './drafts.js'
import { type Change, type Direction, History, type Step } from './history.js'
import type { Versions } from './versions.js'

export interface Disk {
  read(path: string): Promise<DiskFile>
  save(path: string, request: SaveRequest): Promise<SaveResult>
}

export interface SaveReport {
  readonly saved: string[]
  readonly failed: { readonly path: string; readonly cause: string }[]
}

/**
 * The open files, and everything that keeps them, their drafts and the disk in step. Undo holds only this page's own
 * edits, and a text that anything but an edit replaces is kept among the versions.
 */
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

  get versions(): Versions {
    return this.drafts.versions
  }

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
      for (const { document, before, after } of step.changes) {
        if (after === null) this.versions.keep(document.path, before, 'delete')
        document.text.value = after
      }
      this.history.record(step)
    })
    this.storeDrafts(step.changes)
  }

  /** Undoes or redoes the next step. With `only`, it is that file's, and none that would change another file. */
  travel(direction: Direction, only?: Document): Step<Mark> | undefined {
    const step = this.history.next(direction, only)
    if (!step || (only && step.changes.length > 1)) return undefined
    batch(() => {
      // Redo leads back to it only until the next edit or reload.
      for (const { document, after } of direction === 'undo' ? step.changes : []) {
        if (!this.history.next('redo', document)) this.versions.keep(document.path, after, 'undo')
      }
      this.history.take(direction, step)
      if (!step.baseBefore) return
      // The edits are back, and so is their conflict with the disk, which has to be settled anew.
      const [{ document }] = step.changes
      document.conflict.value ??= document.base.value
      document.base.value = step.baseBefore
      this.history.forget(document, ['redo'])
    })
    this.storeDrafts(step.changes)
    return step
  }

  /** Follows the disk after it changed. Unsaved edits are never replaced: they make a conflict. */
  refresh(path: string): Promise<void> {
    return this.inTurn(async () => {
      const document = await this.opening.get(path)
      if (document) this.reconcile(document, await this.disk.read(path))
    })
  }

  /** Settles a conflict for the disk. Undo brings back the edits, and the conflict with them. */
  takeDisk(document: Document): void {
    const [disk, baseBefore, before] = [document.conflict.value, document.base.value, document.text.value]
    if (!disk) return
    this.versions.keep(document.path, before, 'conflict')
    batch(() => {
      document.base.value = disk
      document.conflict.value = null
      this.commit({ label: `Reload ${document.path}`, changes: [{ document, before, after: disk.text }], baseBefore })
    })
  }

  /** Settles a conflict for the edits, which the next save writes over the disk's version. */
  keepMine(document: Document): void {
    const disk = document.conflict.value
    if (!disk) return
    this.versions.keep(document.path, disk.text, 'conflict')
    batch(() => {
      document.base.value = disk
      document.conflict.value = null
    })
    this.storeDrafts([{ document }])
  }

  /** Follows the draft that another tab wrote, so that neither tab stores over the other's work. */
  adoptDraft(path: string): Promise<void> {
    return this.inTurn(async () => {
      const document = await this.open(path)
      const disk = await this.disk.read(path)
      const [before, edited] = [document.text.value, this.history.next('undo', document) !== undefined]
      batch(() => {
        this.noteDisk(document, disk)
        this.settle(document, disk)
        if (document.text.value === before) return
        if (edited || !document.dirty.value) this.versions.keep(path, before, 'tab')
        this.history.forget(document)
      })
    })
  }

  saveAll(): Promise<SaveReport> {
    return this.inTurn(async () => {
      const report: SaveReport = { saved: [], failed: [] }
      // New files go first and deletions last, so that nothing on disk names a file that is not there.
      const rank = ({ base, text }: Document): number => Number(text.value === null) - Number(base.value.text === null)
      for (const document of this.dirty.value.toSorted((a, b) => rank(a) - rank(b))) {
        const { path } = document
        const cause =
          document.text.value === null && report.failed.length > 0
            ? 'it is deleted only once the other files are saved'
            : await this.save(document).catch((error: Error) => error.message)
        if (cause === undefined) report.saved.push(path)
        else report.failed.push({ path, cause })
      }
      return report
    })
  }

  private async save(document: Document): Promise<string | undefined> {
    const request = { text: document.text.value, base: document.base.value.stamp }
    const { saved, ...disk } = await this.disk.save(document.path, request)
    this.noteDisk(document, disk, saved ? 'save' : 'disk')
    // Another program may replace it while no page is open to see.
    if (saved) this.versions.keep(document.path, disk.text, 'save')
    batch(() => {
      document.conflict.value = saved ? null : disk
      if (saved) document.base.value = disk
    })
    this.storeDrafts([{ document }])
    return saved ? undefined : 'it changed on disk'
  }

  /** Keeps what was last seen on disk, if it is there no longer. */
  private noteDisk(document: Document, disk: DiskFile, cause: 'save' | 'disk' = 'disk'): void {
    const { text } = document.conflict.value ?? document.base.value
    if (text !== disk.text) this.versions.keep(document.path, text, cause)
  }

  private async load(path: string): Promise<Document> {
    const disk = await this.disk.read(path)
    const document = new Document(path, disk)
    this.settle(document, disk)
    this.documents.value = new Map(this.documents.value).set(path, document)
    if (!document.dirty.value && this.drafts.read(path)) this.storeDrafts([{ document }])
    return document
  }

  /** Sets a document to its stored draft, or else to the disk. */
  private settle(document: Document, disk: DiskFile): void {
    const draft = this.drafts.read(document.path)
    const stale = draft !== undefined && draft.base !== disk.stamp && draft.text !== disk.text
    document.base.value = stale ? { text: disk.text, stamp: draft.base } : disk
    document.conflict.value = stale ? disk : null
    document.text.value = draft ? draft.text : disk.text
  }

  private reconcile(document: Document, disk: DiskFile): void {
    this.noteDisk(document, disk)
    const same = disk.stamp === document.base.value.stamp
    const agrees = same || document.text.value === disk.text
    if (!agrees && document.dirty.value) {
      document.conflict.value = disk
      return
    }
    const wasDirty = document.dirty.value
    batch(() => {
      document.base.value = disk
      document.conflict.value = null
      if (agrees) return
      document.text.value = disk.text
      this.history.forget(document)
    })
    if (wasDirty && !same) this.storeDrafts([{ document }])
  }

  private storeDrafts(changes: readonly Pick<Change, 'document'>[]): void {
    for (const { document } of changes) {
      const { path, text, base, dirty } = document
      const draft = dirty.value ? { base: base.value.stamp, text: text.value } : undefined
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
