import { memoised } from '../../common/lists.js'
import { Binding, Cast, Override, Role, Watched } from '../../components/cast.js'
import { Owned } from '../../components/owned.js'
import { Actor } from '../../components/playback-view.js'
import { OnScreen } from '../../components/screen.js'
import type { Feature } from '../core.js'
import { undisturbed } from '../perform.js'
import { poseOfActor } from '../player/ask-game.js'
import { guard } from '../report.js'
import { actorOf, entityOf, forget, watch } from '../world/actors.js'
import { bind, unbind } from './bindings.js'
import { createOverrideCopier } from './copy-overrides.js'
import { deriveScreen } from './derive-screen.js'
import { readLiveValues, recastScenes } from './layers.js'
import { allBound, noticeEntrances, Pinned } from './presence.js'
import { leaveRoles, saveRoles, vacateRoles } from './roles.js'

/** Who plays what in each scene, and what all the scenes together make of the actors and the screen. */
export const stage: Feature = {
  name: 'stage',
  components: [Cast, Binding, Pinned, Role, Watched, Actor, Override, OnScreen],
  systems: {
    run: [noticeEntrances, recastScenes],
    pose: [recastScenes],
    deriveScreen: [readLiveValues, deriveScreen],
  },
  actions: { bind, unbind, forget },
  on: { save: saveRoles },
  install(core) {
    const { ecs, session } = core
    const recastSoon = (): void => {
      session.castStale = true
    }
    // A freed object has no override, so the collector never times a recast.
    ecs.onRemove(Binding, ({ entity }) => ecs.has(entity, Override) && recastSoon())
    ecs.onRemove(Actor, recastSoon)
    ecs.onRemove(Cast, (cast) => leaveRoles(core, cast))
    ecs.onRemove(Role, (role) => vacateRoles(core, role))
    ecs.onRemove(Watched, ({ callbacks }) => {
      for (const callback of core.gate.disposed ? [] : callbacks)
        guard(core, 'observer', 'an actor that is gone', callback)
    })
    const overrides = ecs.store(Override)
    const hostsOnly = memoised((all: readonly Override[]) => all.filter(({ entity }) => !ecs.has(entity, Owned)))
    return {
      get actors() {
        return ecs.query(Actor)
      },
      get bound() {
        return allBound(core).map(({ entity, name }) => ({ actor: actorOf(core, entity), name }))
      },
      get overrides() {
        return hostsOnly(ecs.query(Override))
      },
      overrideOf(actor: unknown) {
        const entity = entityOf(core, actor)
        return entity === undefined || ecs.isLost(entity) ? undefined : overrides.data[entity]?.values
      },
      copyOverrides: createOverrideCopier(core),
      poseOf: (actor: unknown) => poseOfActor(core, actor),
      watch(actor: unknown, onGone: () => void) {
        const unwatch = undisturbed(core, () => watch(core, actor, onGone))
        return () => void (core.gate.disposed || undisturbed(core, unwatch))
      },
    }
  },
}
