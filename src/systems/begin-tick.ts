import { checkLive, checkNumber } from './checks.js'
import { emitFact } from './report.js'
import type { Runtime } from './runtime.js'
import { syncWorld } from './world/sync-world.js'

export function beginTick(runtime: Runtime, seconds: number): void {
  checkLive(runtime)
  if (!(Number.isFinite(seconds) && seconds >= 0)) checkNumber('tick length', seconds, 0)
  if (runtime.publishing || runtime.busy) throw new Error('A listener cannot tick: it is called from within a tick.')
  syncWorld(runtime)
  if (runtime.watchers.size > 0) emitFact(runtime, { kind: 'tick', seconds })
  const { session } = runtime
  runtime.delta = Math.min(seconds, runtime.settings.maxTickSeconds)
  runtime.unsettled = false
  session.time += runtime.delta
  session.handOff = null
}
