import type { Writable } from '../../common/writable.js'
import { ContentError } from '../fault.js'
import type { Load, OnProgress } from '../loader-port.js'

/** A value that may be there already. A load whose every step is, is done as soon as it is asked for. */
export type Soon<Value> = Value | Promise<Value>

export function after<Value, Next>(value: Soon<Value>, next: (value: Value) => Soon<Next>): Soon<Next> {
  return value instanceof Promise ? value.then(next) : next(value)
}

export function all<Value>(values: readonly Soon<Value>[]): Soon<readonly Value[]> {
  return values.some((value) => value instanceof Promise) ? Promise.all(values) : (values as Value[])
}

/** One download: how much of it has arrived, 0 to 1, and its size in bytes if that is known. */
export interface Transfer {
  readonly share: number
  readonly total?: number
  /** The downloads that count in its place. */
  readonly parts?: readonly Transfer[]
}

/** What one load has taken hold of. */
export interface Scope {
  /** Aborts when the load is released or fails. */
  signal(): AbortSignal
  throwIfOver(): void
  /** Runs `free` when the load is released or fails, newest first. If that has happened, it runs at once. */
  own(free: () => void): void
  /** The downloads that make up the load's progress. */
  readonly transfers: Transfer[]
  /** Counts bytes that have come for it. */
  receive(bytes: number): void
}

/** The weight of a download whose size is not known, or not yet. */
export const TYPICAL_BYTES = 100_000

/** Turns reports of progress into the bytes since the last. A count that falls is that of a new request. */
export function countingBytes(receive: (bytes: number) => void): OnProgress {
  let before = 0
  return (share, total = TYPICAL_BYTES, received = Math.round(share * total)) => {
    if (!Number.isFinite(received)) return
    receive(received < before ? received : received - before)
    before = received
  }
}

function shareOf(transfers: readonly Transfer[]): number {
  let [arrived, whole] = [0, 0]
  for (const { share, total = TYPICAL_BYTES } of transfers.flatMap((each) => each.parts ?? each)) {
    arrived += share * total
    whole += total
  }
  return arrived / whole || 0
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Turns work into a polled load, which frees all that the work took, however and whenever it ends. */
export function startLoad<Value>(path: string, work: (scope: Scope) => Soon<Value>): Load<Value> {
  // Made on demand, since it costs more than all the rest of a cached load.
  let controller: AbortController | undefined
  const owned: (() => void)[] = []
  const transfers: Transfer[] = []
  let over = false
  let shown = 0
  let received = 0

  function freeAll(): void {
    over = true
    controller?.abort()
    const thrown: unknown[] = []
    for (const free of owned.splice(0).reverse()) {
      try {
        free()
      } catch (error) {
        thrown.push(error)
      }
    }
    if (thrown.length > 0) throw thrown[0]
  }

  const load: Writable<Load<Value>> = {
    status: 'pending',
    value: undefined,
    error: undefined,
    get progress() {
      // A file may name more files, and the bar then waits where it is.
      shown = load.status === 'done' ? 1 : Math.max(shown, shareOf(transfers))
      return shown
    },
    get received() {
      return received
    },
    release() {
      if (load.status === 'pending') setError(`${path}: the load was cancelled`)
      load.value = undefined
      freeAll()
    },
  }

  function setError(error: string): void {
    load.status = 'failed'
    load.error = error
  }

  function finish(value: Value): void {
    if (over) return
    load.status = 'done'
    load.value = value
  }

  function fail(error: unknown): void {
    if (over) return
    setError(error instanceof ContentError ? error.message : `${path}: ${messageOf(error)}`)
    try {
      freeAll()
    } catch (alsoThrown) {
      setError(`${load.error}\n${path}: freeing it failed too: ${messageOf(alsoThrown)}`)
    }
  }

  try {
    const result = work({
      transfers,
      receive(bytes) {
        received += bytes
      },
      own: (free) => (over ? free() : void owned.push(free)),
      signal() {
        controller ??= new AbortController()
        if (over) controller.abort()
        return controller.signal
      },
      throwIfOver() {
        if (over) throw new Error('the load was cancelled')
      },
    })
    if (result instanceof Promise) result.then(finish, fail)
    else finish(result)
  } catch (error) {
    fail(error)
  }
  return load
}
