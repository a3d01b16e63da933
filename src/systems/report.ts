import type { CradlEvent } from '../components/events.js'
import type { Callback, Core, Fact } from './core.js'
import { isSandboxed } from './scene/state.js'
import { raise } from './scene/ticket.js'

/** Raises an event that is no scene's, for the end of the tick. */
export function emit({ mail }: Core, event: CradlEvent): void {
  mail.pending.push({ event, from: undefined, heard: false })
}

/** `within` is any entity of the scene that has the problem. The game hears nothing of a sandboxed one's. */
export function reportProblem(core: Core, message: string, within?: number | null): void {
  const problem = { type: 'problem', message: messageOf(message) } as const
  if (within != null && isSandboxed(core, within)) raise(core, within, problem)
  else emit(core, problem)
}

export function messageOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error)
  } catch {
    return 'a value with no text'
  }
}

export function emitFact(core: Core, fact: Fact): void {
  for (const tap of core.mail.taps) {
    try {
      tap(fact)
    } catch (error) {
      reportProblem(core, `A tap threw: ${messageOf(error)}`)
    }
  }
}

export function describeThrow(callback: Callback, subject: string, message: string): string {
  return `The ${callback} callback for ${subject} threw: ${message}`
}

export function reportThrow(core: Core, callback: Callback, subject: string, error: unknown, within?: number): void {
  const message = messageOf(error)
  emitFact(core, { kind: 'throw', callback, subject, message })
  reportProblem(core, describeThrow(callback, subject, message), within)
}

/** Runs host code. A throw is reported, and the caller carries on. */
export function guard(core: Core, callback: Callback, subject: string, run: () => void, within?: number): void {
  try {
    run()
  } catch (error) {
    reportThrow(core, callback, subject, error, within)
  }
}
