import type { Blocking } from '../../components/direction.js'
import { AmbienceSuppression } from '../../components/holds.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../core.js'
import { rootOf } from '../scene/state.js'

/** Puts the scene's track on the deck, if the game has one, and lets it through the scene's own hold on ambience. */
export function playSceneMusic(core: Core, { entity, music }: Blocking): void {
  const { ecs, installed } = core
  const root = rootOf(core, entity)
  if (ecs.has(root, Sandboxed)) return
  installed.actions.playMusic?.(core, music as never)
  for (const hold of ecs.query(AmbienceSuppression)) if (rootOf(core, hold.entity) === root) hold.sparesDeck = true
}
