import type { OnProgress } from '../loader-port.js'
import type { Scope, Transfer } from './load.js'

/** What the work behind an entry is given. */
export interface Job {
  /** Aborts when the entry is freed. */
  readonly signal: AbortSignal
  readonly onProgress: OnProgress
  /** The files that the value is made from. A change to any of them drops the entry. */
  readonly paths: Set<string>
  /** What the value costs in memory. Left unset, it is freed as soon as nothing uses it. */
  bytes?: number
  free?: () => void
  /** The downloads that it waits for, where it is not one itself. */
  parts?: readonly Transfer[]
}

/** One value that loads share. */
export interface Entry<Value> extends Job {
  /** A promise until the value is there, so that whoever comes later has it without waiting. */
  result: Value | Promise<Value>
  /** How much has arrived, 0 to 1, and the size of the whole if it is known. */
  share: number
  total?: number
  users: number
  readonly key: string
  readonly controller: AbortController
}

/** Shares work among loads. What none uses is kept within a budget, and the least recently used goes first. */
export class Cache {
  readonly #entries = new Map<string, Entry<unknown>>()
  readonly #unused = new Set<Entry<unknown>>()
  readonly #budget: number
  #unusedBytes = 0

  constructor(budget: number) {
    this.#budget = budget
  }

  has(key: string): boolean {
    return this.#entries.has(key)
  }

  /** The entry of that key, started if there is none, and held for as long as the scope lives. */
  use<Value>(key: string, scope: Omit<Scope, 'signal'>, work: (job: Job) => Promise<Value>): Entry<Value> {
    scope.throwIfOver()
    const entry = (this.#entries.get(key) as Entry<Value> | undefined) ?? this.#start(key, work)
    this.#markUsed(entry)
    entry.users++
    scope.transfers.push(entry)
    scope.own(() => this.#release(entry))
    return entry
  }

  #release(entry: Entry<unknown>): void {
    if (--entry.users > 0) return
    const { bytes = Infinity } = entry
    if (this.#entries.get(entry.key) !== entry || entry.result instanceof Promise || !(bytes < this.#budget)) {
      this.drop(entry)
      return
    }
    this.#unused.add(entry)
    this.#unusedBytes += bytes
    for (const oldest of this.#unused) {
      if (this.#unusedBytes <= this.#budget) break
      this.drop(oldest)
    }
  }

  /** No later load gets this entry. It is freed once those that have it are released. */
  drop(entry: Entry<unknown>): void {
    if (this.#entries.get(entry.key) === entry) this.#entries.delete(entry.key)
    if (entry.users > 0 || entry.signal.aborted) return
    this.#markUsed(entry)
    entry.controller.abort()
    entry.free?.()
  }

  dropWhere(test: (entry: Entry<unknown>) => boolean): void {
    for (const entry of this.#entries.values()) if (test(entry)) this.drop(entry)
  }

  /** Drops all that was made from the file. */
  dropFile(path: string): void {
    this.dropWhere(({ paths }) => paths.has(path))
  }

  #markUsed(entry: Entry<unknown>): void {
    if (this.#unused.delete(entry)) this.#unusedBytes -= entry.bytes ?? 0
  }

  #start<Value>(key: string, work: (job: Job) => Promise<Value>): Entry<Value> {
    const controller = new AbortController()
    const entry = {
      key,
      controller,
      signal: controller.signal,
      paths: new Set(),
      users: 0,
      share: 0,
      onProgress(share, total) {
        entry.share = share
        entry.total = total
      },
    } as Entry<Value>
    this.#entries.set(key, entry)
    entry.result = work(entry).then(
      (value) => {
        entry.share = 1
        entry.result = value
        return value
      },
      (error) => {
        // A failure is not remembered, so the next load tries again.
        this.drop(entry)
        throw error
      },
    )
    return entry
  }
}
