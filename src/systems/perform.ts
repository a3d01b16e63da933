import { checkLive } from './checks.js'
import type { Core } from './core.js'
import { emitFact, guard } from './report.js'

/** An observer that answers each arrival with another would never end. */
const MOST_NESTED = 16

/**
 * Runs an action. An observer, a loader or a story's function may call one while a system or another action is half
 * done, so such a call waits until that is over, and a refusal of it becomes a problem.
 */
export function perform(core: Core, name: string, args: unknown[], act: () => void): void {
  if (core.gate.busy) {
    core.gate.deferred.push(() => perform(core, name, args, act))
    return
  }
  undisturbed(core, act)
  emitFact(core, { kind: 'action', name, args, inTick: core.mail.publishing })
  runDeferred(core)
}

/** Runs a feature's action by its name. */
export function call(core: Core, name: string, ...args: unknown[]): void {
  perform(core, name, args, () => core.installed.actions[name](core, ...(args as never[])))
}

/** Runs our own code on a world that is up to date, with whatever the game calls meanwhile held back. */
export function undisturbed<Result>(core: Core, work: () => Result): Result {
  const { gate } = core
  const { busy } = gate
  checkLive(core)
  gate.busy = true
  try {
    if (!busy) core.ecs.settle()
    return work()
  } finally {
    gate.busy = busy
  }
}

/** Takes in what the game has done to the world since our code last ran. */
export function catchUp(core: Core): void {
  undisturbed(core, () => {})
}

/** Calls now, or else once the system or action that is running is over. */
export function whenFree({ gate }: Core, work: () => void): void {
  if (gate.busy) gate.deferred.push(work)
  else if (!gate.disposed) work()
}

export function runDeferred(core: Core): void {
  const { gate } = core
  if (gate.deferred.length === 0 || gate.depth >= MOST_NESTED) return
  gate.depth++
  for (const work of gate.deferred.splice(0)) {
    if (!gate.disposed) guard(core, 'observer', 'an action that it called', work)
  }
  gate.depth--
}
