import { checkLive } from './checks.js'
import { emitFact, guard } from './report.js'
import type { Runtime } from './runtime.js'
import { syncWorld } from './world/sync-world.js'

/**
 * Runs an action. An observer, a loader or a story's function may call one while a system or another action is half
 * done, so such a call waits until that is over, and a refusal of it becomes a problem.
 */
export function perform(runtime: Runtime, name: string, args: unknown[], act: () => void): void {
  if (runtime.busy) {
    runtime.deferred.push(() => perform(runtime, name, args, act))
    return
  }
  checkLive(runtime)
  runtime.busy = true
  try {
    syncWorld(runtime)
    act()
  } finally {
    runtime.busy = false
  }
  if (runtime.watchers.size > 0) emitFact(runtime, { kind: 'action', name, args, inTick: runtime.publishing })
  runDeferred(runtime)
}

/** An observer that answers each arrival with another would never end. */
const MOST_NESTED = 16
const depths = new WeakMap<Runtime, number>()

export function runDeferred(runtime: Runtime): void {
  if (runtime.deferred.length === 0) return
  const depth = depths.get(runtime) ?? 0
  if (depth >= MOST_NESTED) return
  depths.set(runtime, depth + 1)
  for (const call of runtime.deferred.splice(0)) {
    if (!runtime.disposed) guard(runtime, 'observer', 'an action that it called', call)
  }
  depths.set(runtime, depth)
}
