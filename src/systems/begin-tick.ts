import { checkLive, checkNumber } from './checks.js'
import { emitFact } from './report.js'
import type { Runtime } from './runtime.js'
import { mountSingletons } from './singletons.js'

export function beginTick(runtime: Runtime, seconds: number): void {
  checkLive(runtime)
  checkNumber('tick length', seconds, 0)
  if (runtime.publishing) throw new Error('A listener cannot tick: it is called from within a tick.')
  if (runtime.watchers.size > 0) emitFact(runtime, { kind: 'tick', seconds })
  runtime.delta = Math.min(seconds, runtime.settings.maxTickSeconds)
  runtime.time += runtime.delta
  if (runtime.tables.Player.rows.length === 0) mountSingletons(runtime)
}
