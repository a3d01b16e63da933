import { Pawn } from '../../components/cast.js'
import { PreviewReadiness, PreviewScene } from '../../components/preview.js'
import type { ActionFunctions, Feature } from '../core.js'
import * as actions from './actions.js'
import { animateRigs } from './animate-rigs.js'
import type { PortraitActions, PortraitApi } from './api.js'
import { blockFeedOnDeath, refreshFeed } from './feed.js'
import { gatePreview } from './gate-preview.js'
import { routeReactions, setInCombat } from './route-reactions.js'
import { settlePreview } from './settle-preview.js'
import { clearPreview, markStale } from './slots.js'
import { stagePreview } from './stage-preview.js'
import { addPreview, previewOf, previewSceneOf } from './state.js'

/** The live pilot in a cockpit, for the HUD. */
export const portrait: Feature<PortraitApi> = {
  name: 'portrait',
  components: [PreviewScene, PreviewReadiness],
  systems: {
    // The feed comes first, so that a new rig is seeded with its block.
    follow: [blockFeedOnDeath, refreshFeed, stagePreview, gatePreview],
    // It settles before the reactions, so that the first frame shown is the entrance's.
    animate: [settlePreview, routeReactions, animateRigs],
  },
  actions: actions satisfies ActionFunctions<PortraitActions>,
  on: {
    arrive(core) {
      clearPreview(core)
      refreshFeed(core)
    },
    loadout: (core) => markStale(core, previewSceneOf(core).cockpit),
    pilot: (core) => markStale(core, previewSceneOf(core).pilot),
    content: clearPreview,
    dispose: clearPreview,
  },
  install(core) {
    addPreview(core)
    core.ecs.onRemove(Pawn, () => core.gate.disposed || setInCombat(core, false))
    return { preview: previewOf(core), previewScene: previewSceneOf(core) }
  },
}
