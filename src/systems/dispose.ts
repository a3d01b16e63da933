import { despawnWhere, detachAll } from './entities.js'
import { deriveScreen } from './level/derive-screen.js'
import { abortPlaybacks } from './playback/teardown.js'
import { clearPreview } from './portrait/slots.js'
import { deliver } from './publish-events.js'
import { guard } from './report.js'
import type { Runtime } from './runtime.js'

export function dispose(runtime: Runtime): void {
  if (runtime.disposed) return
  // Adapters go first, while they may still report to the install.
  for (const cleanUp of runtime.cleanUps) {
    runtime.cleanUps.delete(cleanUp)
    guard(runtime, 'cleanUp', 'dispose', cleanUp)
  }
  runtime.disposed = true
  const { tables } = runtime
  abortPlaybacks(runtime)
  clearPreview(runtime)
  despawnWhere(runtime, tables.Owned)
  runtime.screen.loading = false
  deriveScreen(runtime)
  for (const table of Object.values(tables)) {
    detachAll(runtime, table)
    table.dispose()
  }
  deliver(runtime)
  runtime.listeners.clear()
  runtime.watchers.clear()
}
