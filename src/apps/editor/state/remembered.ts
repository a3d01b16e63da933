import { type Signal, signal } from '@preact/signals'

const VERSION = 1
const signals = new Map<string, Signal<unknown>>()
let restored: Record<string, unknown> = {}

function read(key: string): Record<string, unknown> {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? '{}')
    return stored.version === VERSION ? stored : {}
  } catch {
    return {}
  }
}

/** A choice of view that this tab keeps through a reload. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const state = signal(name in restored ? (restored[name] as Value) : initial)
  signals.set(name, state)
  return state
}

/** Brings back the choices made for a pack, and keeps them when the page goes. */
export function rememberUnder(packId: string): void {
  const key = `cradl-editor/${packId}/view`
  restored = read(key)
  for (const [name, state] of signals) if (name in restored) state.value = restored[name]
  addEventListener('pagehide', () => {
    try {
      sessionStorage.setItem(key, JSON.stringify({ version: VERSION, ...Object.fromEntries(signals) }))
    } catch {
      // Only the view is lost.
    }
  })
}
