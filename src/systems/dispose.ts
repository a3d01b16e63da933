import { despawnWhere, detachAll } from './entities.js'
import { deriveScreen } from './level/derive-screen.js'
import { releasePreloads } from './playback/load-ahead.js'
import { abortPlaybacks } from './playback/teardown.js'
import { deliver } from './publish-events.js'
import { guard } from './report.js'
import type { Runtime } from './runtime.js'
import { syncWorld } from './world/sync-world.js'

export function dispose(runtime: Runtime): void {
  if (runtime.disposed) return
  if (runtime.busy) {
    runtime.deferred.push(() => dispose(runtime))
    return
  }
  // Adapters go first, while they may still report to the install.
  for (const cleanUp of runtime.cleanUps) {
    runtime.cleanUps.delete(cleanUp)
    guard(runtime, 'cleanUp', 'dispose', cleanUp)
  }
  if (runtime.disposed) return
  runtime.disposed = true
  // What an observer calls meanwhile is dropped. A refusal would throw through bitECS's removal, and cut that short.
  runtime.busy = true
  syncWorld(runtime)
  abortPlaybacks(runtime)
  releasePreloads(runtime)
  for (const hooks of runtime.hooks) hooks.onDispose?.()
  despawnWhere(runtime, runtime.tables.Owned)
  runtime.screen.loading = false
  deriveScreen(runtime)
  runtime.screen.protected = false
  for (const table of [...runtime.tableList, runtime.marker]) {
    detachAll(runtime, table)
    table.dispose()
  }
  runtime.busy = false
  deliver(runtime)
}
