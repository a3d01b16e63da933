import type { CradlEvent } from '../components/events.js'
import type { Core, Letter } from './core.js'
import { runDeferred } from './perform.js'
import { describeThrow, emitFact, guard, messageOf } from './report.js'

/** The events that change a game for good. */
const EFFECTS: readonly CradlEvent['type'][] = ['cue', 'valueKept', 'command']

export function deliver(core: Core): void {
  const { mail, session, gate } = core
  // A dispose from a listener adds its parting events behind those that are still to come.
  if (mail.pending.length > 0) mail.undelivered = mail.pending.splice(0).reverse().concat(mail.undelivered)
  if (mail.publishing) return
  mail.publishing = true
  runDeferred(core)
  publishAll(core)
  emitFact(core, { kind: 'delivered', round: session.round })
  publishAll(core)
  mail.publishing = false
  if (!gate.disposed) return
  mail.listeners.clear()
  mail.taps.clear()
}

/** Every event that is still on its way, oldest first. */
export function lettersOf({ mail }: Core): Letter[] {
  return [...mail.undelivered.toReversed(), ...mail.pending]
}

/** Has listeners hear of effects now, while the level that those belong to still stands. */
export function hearEffects(core: Core): void {
  const isDue = ({ event, heard }: Letter): boolean =>
    !heard && EFFECTS.includes(event.type) && listenerCount(core, event.type) > 0
  // A listener may restore a save, and with that take the rest away.
  for (let letter = lettersOf(core).find(isDue); letter; letter = lettersOf(core).find(isDue)) {
    tell(core, letter, (problem) => core.mail.pending.push(problem))
  }
}

export function listenerCount({ mail }: Core, type: CradlEvent['type']): number {
  return mail.listeners.get(type)?.size ?? 0
}

function publishAll(core: Core): void {
  const { mail } = core
  for (let letter = mail.undelivered.pop(); letter; letter = mail.undelivered.pop()) publish(core, letter)
}

function publish(core: Core, letter: Letter): void {
  const { event, from, audience } = letter
  if (audience) {
    guard(core, 'observer', "a rehearsal's events", () => audience(event, from))
    return
  }
  // A line's letters decide nothing, and would fill a trace.
  if (event.type !== 'letter') core.mail.published.push(event)
  if (!letter.heard) tell(core, letter, (problem) => publish(core, problem))
}

function tell(core: Core, letter: Letter, onThrow: (problem: Letter) => void): void {
  const { event, from } = letter
  const listeners = core.mail.listeners.get(event.type)
  letter.heard = true
  for (const listener of [...(listeners ?? [])]) {
    try {
      if (listeners?.has(listener)) listener(event, from)
    } catch (error) {
      const message = messageOf(error)
      emitFact(core, { kind: 'throw', callback: 'listener', subject: event.type, message })
      const problem = { type: 'problem', message: describeThrow('listener', event.type, message) } as const
      // Telling a problem listener of its own throw would never end.
      onThrow({ event: problem, from: undefined, heard: event.type === 'problem' })
    }
  }
}
