import type { CradlEvent } from '../components/events.js'
import { runDeferred } from './perform.js'
import { describeThrow, emitFact, messageOf } from './report.js'
import type { Runtime } from './runtime.js'
import { runSystems } from './schedule.js'
import { syncWorld } from './world/sync-world.js'

/**
 * Hands over the tick's events. Listeners run last, so that they see settled state and can stop no system. A playhead
 * stops at each cue for them, so that they see and act at the cue's own time at any frame rate, and then goes on.
 */
export function publishEvents(runtime: Runtime): void {
  const { events, session, watchers } = runtime
  if (watchers.size > 0) emitFact(runtime, { kind: 'settled', events: session.pending })
  if (events.length > 0) events.length = 0
  if (session.pending.length + runtime.deferred.length + watchers.size === 0 && !runtime.unsettled) return
  const { delta } = runtime
  try {
    for (deliver(runtime); runtime.unsettled && !runtime.disposed; deliver(runtime)) {
      runtime.unsettled = false
      runtime.round++
      runtime.delta = 0
      syncWorld(runtime)
      runSystems(runtime, runtime.roundOrder)
      runtime.delta = delta
      if (watchers.size > 0) emitFact(runtime, { kind: 'round', events: session.pending })
    }
  } finally {
    runtime.round = 0
  }
}

export function deliver(runtime: Runtime): void {
  const { undelivered, session } = runtime
  // A dispose from a listener adds its parting events behind those that are still to come.
  const events = session.pending.splice(0).reverse().concat(undelivered.splice(0))
  for (const event of events) undelivered.push(event)
  if (runtime.publishing) return
  runtime.publishing = true
  runDeferred(runtime)
  for (let event = undelivered.pop(); event; event = undelivered.pop()) publish(runtime, event)
  if (runtime.watchers.size > 0) emitFact(runtime, { kind: 'delivered', round: runtime.round })
  for (let event = undelivered.pop(); event; event = undelivered.pop()) publish(runtime, event)
  runtime.publishing = false
  if (!runtime.disposed) return
  runtime.listeners.clear()
  runtime.watchers.clear()
}

function publish(runtime: Runtime, event: CradlEvent): void {
  runtime.events.push(event)
  for (const listener of [...runtime.listeners]) {
    if (listener.type !== event.type || !runtime.listeners.has(listener)) continue
    try {
      listener.callback(event, runtime.sources.get(event)?.handle)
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
