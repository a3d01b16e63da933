import { ensure } from '../../common/maps.js'
import { checkLive } from '../checks.js'
import { attachToAny } from '../entities.js'
import type { Runtime } from '../runtime.js'
import { checkActor, claimEntity, detachFromHost } from '../world/host-actors.js'
import { syncWorld } from '../world/sync-world.js'

/** Calls back when the actor is removed or forgotten, before its id can be reused. */
export function watch(runtime: Runtime, actor: unknown, onGone: () => void): () => void {
  checkLive(runtime)
  syncWorld(runtime)
  checkActor(runtime, actor)
  const { Watched } = runtime.tables
  const entity = claimEntity(runtime, actor)
  const callbacks = ensure(runtime.onGone, entity, () => new Set())
  const callback = (): void => onGone()
  callbacks.add(callback)
  if (!Watched.get(entity)) attachToAny(runtime, Watched, { entity })
  return () => {
    if (!runtime.disposed) syncWorld(runtime)
    if (!callbacks.delete(callback) || callbacks.size > 0 || runtime.onGone.get(entity) !== callbacks) return
    runtime.onGone.delete(entity)
    detachFromHost(runtime, Watched, entity)
  }
}
