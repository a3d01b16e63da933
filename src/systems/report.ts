import type { CradlEvent } from '../components/events.js'
import type { PlaybackEntry } from './playback/entry.js'
import type { Callback, Fact, Runtime } from './runtime.js'

/** Raises an event, for the end of the tick. The game never hears of a rehearsal, but for its problems. */
export function emit(runtime: Runtime, event: CradlEvent, source?: PlaybackEntry): void {
  if (source?.request.kind === 'rehearsal') return
  if (source) runtime.sources.set(event, source)
  runtime.session.pending.push(event)
}

export function reportProblem(runtime: Runtime, message: string): void {
  emit(runtime, { type: 'problem', message: messageOf(message) })
}

export function messageOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error)
  } catch {
    return 'a value with no text'
  }
}

/** A caller that runs on every tick checks for watchers first, since the fact itself would be garbage. */
export function emitFact(runtime: Runtime, fact: Fact): void {
  for (const watcher of runtime.watchers) {
    try {
      watcher(fact)
    } catch (error) {
      reportProblem(runtime, `A tap threw: ${messageOf(error)}`)
    }
  }
}

export function describeThrow(callback: Callback, subject: string, message: string): string {
  return `The ${callback} callback for ${subject} threw: ${message}`
}

export function reportThrow(runtime: Runtime, callback: Callback, subject: string, error: unknown): void {
  const message = messageOf(error)
  emitFact(runtime, { kind: 'throw', callback, subject, message })
  reportProblem(runtime, describeThrow(callback, subject, message))
}

/** Runs host code. A throw is reported, and the caller carries on. */
export function guard(runtime: Runtime, callback: Callback, subject: string, run: () => void): void {
  try {
    run()
  } catch (error) {
    reportThrow(runtime, callback, subject, error)
  }
}
