import type { OnProgress } from '../loader-port.js'
import { countingBytes, type Scope, type Transfer, TYPICAL_BYTES } from './load.js'

/** What the work behind an entry is given. */
export interface Job {
  /** Aborts when the entry is freed. */
  readonly signal: AbortSignal
  readonly onProgress: OnProgress
  /** Tells the loads that wait for it of more bytes. `onProgress` does so itself. */
  receive(bytes: number): void
  /** The files that the value is made from. A change to any of them drops the entry. */
  readonly paths: Set<string>
  /** What the value costs in memory. Left unset, it is freed as soon as nothing uses it. */
  bytes?: number
  free?: () => void
  /** Whether it goes on unused even before its first byte. Other downloads have nothing to lose by then. */
  keptUnanswered?: boolean
  /** The downloads that it waits for, where it is not one itself. */
  parts?: readonly Transfer[]
}

type User = Omit<Scope, 'signal'>

/** One value that loads share. */
export interface Entry<Value> extends Job {
  /** A promise until the value is there, so that whoever comes later has it without waiting. */
  result: Value | Promise<Value>
  /** How much has arrived, 0 to 1, and the size of the whole if it is known. */
  share: number
  total?: number
  received: number
  /** What it had received when the latest try began. */
  receivedBefore: number
  readonly users: Set<Pick<User, 'receive'>>
  readonly key: string
  readonly controller: AbortController
}

/**
 * Shares work among loads. What none uses is kept within a budget, and the least recently used goes first. So is a
 * download that is still on its way, for a retry to pick up.
 */
export class Cache {
  readonly #entries = new Map<string, Entry<unknown>>()
  /** With what each counts towards the budget. */
  readonly #unused = new Map<Entry<unknown>, number>()
  readonly #budget: number
  #unusedBytes = 0

  constructor(budget: number) {
    this.#budget = budget
  }

  has(key: string): boolean {
    return this.#entries.has(key)
  }

  /** The entry of that key, started if there is none, and held for as long as the scope lives. */
  use<Value>(key: string, scope: User, work: (job: Job) => Promise<Value>): Entry<Value> {
    scope.throwIfOver()
    let entry = this.#entries.get(key) as Entry<Value> | undefined
    if (entry?.users.size === 0 && entry.result instanceof Promise) entry = this.#retry(entry, work)
    const used = entry ?? this.#start(key, work)
    const user = { receive: scope.receive }
    this.#markUsed(used)
    used.users.add(user)
    scope.receive(used.received)
    scope.transfers.push(used)
    scope.own(() => {
      used.users.delete(user)
      this.#keepIfUnused(used)
    })
    return used
  }

  /** No later load gets this entry. It is freed once those that have it are released. */
  drop(entry: Entry<unknown>): void {
    if (this.#entries.get(entry.key) === entry) this.#entries.delete(entry.key)
    if (entry.users.size > 0 || entry.signal.aborted) return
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

  /** Picks a download up, unless its connection seems dead: nothing has come since the last try began. */
  #retry<Value>(entry: Entry<Value>, work: (job: Job) => Promise<Value>): Entry<Value> {
    if (entry.received > entry.receivedBefore) {
      entry.receivedBefore = entry.received
      return entry
    }
    this.drop(entry)
    // The new request gets two tries, in case the server is only slow to answer.
    return Object.assign(this.#start(entry.key, work), { receivedBefore: -1 })
  }

  #keepIfUnused(entry: Entry<unknown>): void {
    if (entry.users.size > 0) return
    const bytes = costOf(entry)
    if (this.#entries.get(entry.key) !== entry || !(bytes < this.#budget)) {
      this.drop(entry)
      return
    }
    this.#markUsed(entry)
    this.#unused.set(entry, bytes)
    this.#unusedBytes += bytes
    for (const oldest of this.#unused.keys()) {
      if (this.#unusedBytes <= this.#budget) break
      this.drop(oldest)
    }
  }

  #markUsed(entry: Entry<unknown>): void {
    this.#unusedBytes -= this.#unused.get(entry) ?? 0
    this.#unused.delete(entry)
  }

  #start<Value>(key: string, work: (job: Job) => Promise<Value>): Entry<Value> {
    const controller = new AbortController()
    const count = countingBytes((bytes) => entry.receive(bytes))
    const entry = {
      key,
      controller,
      signal: controller.signal,
      paths: new Set(),
      users: new Set(),
      share: 0,
      received: 0,
      receivedBefore: 0,
      receive(bytes) {
        entry.received += bytes
        for (const user of entry.users) user.receive(bytes)
      },
      onProgress(share, total, received) {
        entry.share = share
        entry.total = total
        count(share, total, received)
      },
    } as Entry<Value>
    this.#entries.set(key, entry)
    entry.result = work(entry).then(
      (value) => {
        entry.share = 1
        entry.result = value
        this.#keepIfUnused(entry)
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

function costOf({ result, bytes = Infinity, received, keptUnanswered, parts, total }: Entry<unknown>): number {
  if (!(result instanceof Promise)) return bytes
  // Work that only waits for downloads is not worth keeping, since they are kept themselves.
  return !parts && (received > 0 || keptUnanswered) ? (total ?? TYPICAL_BYTES) : Infinity
}
