import type { Load } from '../assets/loader-port.js'
import type { Core } from './core.js'
import { emitFact, guard, messageOf } from './report.js'

/** A loader that throws has failed that one load. */
export function startLoad<Value>(core: Core, path: string, start: () => Load<Value>): Load<Value> {
  let load: Load<Value>
  try {
    load = start()
    if (!load?.status) throw new Error('it gave no load')
  } catch (error) {
    load = { status: 'failed', value: undefined, error: `the loader threw: ${messageOf(error)}`, release() {} }
  }
  emitFact(core, { kind: 'load', path, load })
  return load
}

export function releaseLoad(core: Core, path: string, load: Load<unknown> | null): void {
  if (load) guard(core, 'release', path, () => load.release())
}

/** Why the load failed, always naming its file. */
export function failureOf(path: string, { error }: Load<unknown>): string {
  // A host's loader may well leave an Error there.
  const cause = messageOf(error ?? 'it failed to load')
  return cause.includes(path) ? cause : `${path}: ${cause}`
}

export function timeoutOf({ settings }: Core, path: string): string {
  return `${path}: it did not load within ${settings.loadTimeoutSeconds} s`
}
