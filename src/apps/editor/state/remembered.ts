import { type Signal, signal } from '@preact/signals'
import { packInfo } from './pack.js'

const KEY = `cradl-editor/${packInfo.id}/view`
const VERSION = 1
const signals = new Map<string, Signal<unknown>>()

function restore(): Record<string, unknown> {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? '{}')
    return stored.version === VERSION ? stored : {}
  } catch {
    return {}
  }
}

const restored = restore()

/** A choice of view that this tab keeps through a reload. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const state = signal(name in restored ? (restored[name] as Value) : initial)
  signals.set(name, state)
  return state
}

addEventListener('pagehide', () => {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...Object.fromEntries(signals) }))
  } catch {
    // Only the view is lost.
  }
})
