import { AmbienceSource, SuppressionCount } from '../../components/ambience.js'
import { lookUp } from '../checks.js'
import type { ActionFunctions, Feature } from '../core.js'
import * as actions from './actions.js'
import type { AmbienceActions, AmbienceApi } from './api.js'
import { countSuppressions } from './count-suppressions.js'
import { driveAmbience } from './drive-ambience.js'
import { startLevelAmbience } from './sources.js'

/** A level's looping sounds and its music deck. */
export const ambience: Feature<AmbienceApi> = {
  name: 'ambience',
  components: [AmbienceSource, SuppressionCount],
  systems: { follow: [countSuppressions, driveAmbience] },
  actions: actions satisfies ActionFunctions<AmbienceActions>,
  on: { arrive: startLevelAmbience },
  install(core) {
    startLevelAmbience(core, lookUp(core.content.levels, core.player.level))
    return {
      get ambience() {
        return core.ecs.query(AmbienceSource)
      },
    }
  },
}
