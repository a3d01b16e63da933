import type { PortraitRows } from '../../components/stores.js'
import { type ActionFunctions, extendRuntime, type Feature } from '../feature.js'
import { addSystems } from '../schedule.js'
import { addSingleton } from '../world/sync-world.js'
import * as actions from './actions.js'
import { animateRigs } from './animate-rigs.js'
import type { PortraitActions, PortraitApi } from './api.js'
import { blockFeedOnDeath, refreshFeed } from './feed.js'
import { gatePreview } from './gate-preview.js'
import { routeReactions, setInCombat } from './route-reactions.js'
import { settlePreview } from './settle-preview.js'
import { clearPreview, markStale } from './slots.js'
import { stagePreview } from './stage-preview.js'
import { createPortraitState, type PortraitRuntime, type PortraitState } from './state.js'

/** The live pilot in a cockpit, for the HUD. */
export const portrait: Feature<PortraitApi> = {
  name: 'portrait',
  install(core) {
    const runtime = extendRuntime<PortraitRows, PortraitState>(
      core,
      ['PreviewScene', 'PreviewReadiness'],
      createPortraitState(),
    )
    const { scene, preview, tables } = runtime
    addSingleton(runtime, tables.PreviewScene, scene)
    addSingleton(runtime, tables.PreviewReadiness, preview)
    addSystems(runtime, { blockFeedOnDeath, stagePreview, gatePreview, settlePreview, routeReactions, animateRigs })
    runtime.hooks.push({
      onArrive() {
        clearPreview(runtime)
        refreshFeed(runtime)
      },
      onPawnLost: () => setInCombat(runtime, false),
      onLoadout: () => markStale(runtime, scene.cockpit),
      onPilot: () => markStale(runtime, scene.pilot),
      onContent: () => clearPreview(runtime),
      onDispose: () => clearPreview(runtime),
    })
    return {
      views: { preview, previewScene: scene },
      actions: actions satisfies ActionFunctions<PortraitRuntime, PortraitActions>,
    }
  },
}
