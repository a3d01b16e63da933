import type { AmbienceRows } from '../../components/stores.js'
import { lookUp } from '../checks.js'
import { type ActionFunctions, extendRuntime, type Feature } from '../feature.js'
import { addSystems } from '../schedule.js'
import * as actions from './actions.js'
import type { AmbienceActions, AmbienceApi } from './api.js'
import { countSuppressions } from './count-suppressions.js'
import { driveAmbience } from './drive-ambience.js'
import { type AmbienceRuntime, startLevelAmbience } from './sources.js'

/** A level's looping sounds and its music deck. */
export const ambience: Feature<AmbienceApi> = {
  name: 'ambience',
  install(core) {
    const runtime = extendRuntime<AmbienceRows, object>(core, ['AmbienceSource', 'SuppressionCount'], {})
    addSystems(runtime, { countSuppressions, driveAmbience })
    runtime.hooks.push({ onArrive: (level) => startLevelAmbience(runtime, level) })
    startLevelAmbience(runtime, lookUp(runtime.content.levels, runtime.player.level))
    return {
      views: { ambience: runtime.tables.AmbienceSource.rows },
      actions: actions satisfies ActionFunctions<AmbienceRuntime, AmbienceActions>,
    }
  },
}
