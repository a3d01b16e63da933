import { ContentError } from '../fault.js'
import type { Load } from '../loader-port.js'

/** What one load has taken hold of. */
export interface Scope {
  /** Aborts when the load is released or fails. */
  readonly signal: AbortSignal
  /** Runs `free` when the load is released or fails, newest first. If that has happened, it runs at once. */
  own(free: () => void): void
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Turns asynchronous work into a polled load, which frees all that the work took, however and whenever it ends. */
export function startLoad<Value>(path: string, work: (scope: Scope) => Promise<Value>): Load<Value> {
  const controller = new AbortController()
  const { signal } = controller
  const owned: (() => void)[] = []

  function freeAll(): void {
    controller.abort()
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

  const load: { -readonly [Key in keyof Load<Value>]: Load<Value>[Key] } = {
    status: 'pending',
    value: undefined,
    error: undefined,
    release() {
      if (load.status === 'pending') fail(`${path}: the load was cancelled`)
      load.value = undefined
      freeAll()
    },
  }

  function fail(error: string): void {
    load.status = 'failed'
    load.error = error
  }

  work({ signal, own: (free) => (signal.aborted ? free() : void owned.push(free)) }).then(
    (value) => {
      if (signal.aborted) return
      load.status = 'done'
      load.value = value
    },
    (error) => {
      if (signal.aborted) return
      fail(error instanceof ContentError ? error.message : `${path}: ${messageOf(error)}`)
      try {
        freeAll()
      } catch (alsoThrown) {
        fail(`${load.error}\n${path}: freeing it failed too: ${messageOf(alsoThrown)}`)
      }
    },
  )
  return load
}
