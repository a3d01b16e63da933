import type { CradlEvent } from '../components/events.js'
import { describeThrow, emitFact, messageOf } from './report.js'
import type { Runtime } from './runtime.js'

/** Hands over the tick's events. Listeners run last, so that they see settled state and can stop no system. */
export function publishEvents(runtime: Runtime): void {
  const { pending, events } = runtime
  if (runtime.watchers.size > 0) emitFact(runtime, { kind: 'settled', events: pending })
  if (events.length > 0) events.length = 0
  if (pending.length > 0) deliver(runtime)
}

export function deliver(runtime: Runtime): void {
  const wasPublishing = runtime.publishing
  runtime.publishing = true
  for (const event of runtime.pending.splice(0)) publish(runtime, event)
  runtime.publishing = wasPublishing
}

function publish(runtime: Runtime, event: CradlEvent): void {
  runtime.events.push(event)
  for (const listener of [...runtime.listeners]) {
    if (listener.type !== event.type || !runtime.listeners.has(listener)) continue
    try {
      listener.hear(event)
    } catch (error) {
      const message = messageOf(error)
      emitFact(runtime, { kind: 'throw', callback: 'listener', subject: event.type, message })
      const problem = { type: 'problem', message: describeThrow('listener', event.type, message) } as const
      // Telling a problem listener of its own throw would never end.
      if (event.type === 'problem') runtime.events.push(problem)
      else publish(runtime, problem)
    }
  }
}
