import { getAllEntities } from 'bitecs'
import type { Core } from './core.js'
import { notify } from './notify.js'
import { deliver } from './publish-events.js'
import { guard } from './report.js'
import { abortScenes } from './scene/teardown.js'
import { deriveScreen } from './stage/derive-screen.js'

export function dispose(core: Core): void {
  const { gate, ecs, screen } = core
  // Adapters go first, while they may still report to the install.
  for (const cleanUp of gate.cleanUps) {
    gate.cleanUps.delete(cleanUp)
    guard(core, 'cleanUp', 'dispose', cleanUp)
  }
  if (gate.disposed) return
  gate.disposed = true
  // What an observer calls meanwhile is dropped. A refusal would throw through bitECS's removal, and cut that short.
  gate.busy = true
  ecs.settle()
  abortScenes(core)
  notify(core, 'dispose')
  ecs.dispose()
  // In a world of its own, what is left stood in for the game's actors.
  if (!core.game.sharesWorld) for (const entity of getAllEntities(core.ecs.world)) core.ecs.despawn(entity)
  screen.loading = false
  deriveScreen(core)
  screen.protected = false
  gate.busy = false
  deliver(core)
}
