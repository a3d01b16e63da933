import type { Scene, ScriptsApi, Steps } from 'cradl'
import { grantXp } from '../sim/damage.js'
import { LEVELS } from '../sim/levels.js'
import type { Sim } from '../sim/sim.js'

export const KINDNESS_XP = 25
export const FINDING_XP = 60

const WRECK = LEVELS.shoals.places.find(({ kind }) => kind === 'wreck') ?? 'Player'

/** The scenes that are written in code. Each plays once in a run. */
export function defineScripts(cradl: ScriptsApi, sim: Sim): void {
  /** Follows the wreck's recorder. */
  function* stowaway(scene: Scene): Steps {
    yield* scene.camera(WRECK, { over: 0.9, zoom: 2 })
    yield* scene.all(scene.sound('hit'), scene.shake({ amount: 4 }))
    yield* scene.say('Something moves in the Marigold’s hold.', { id: 'script.cat-moves' })
    yield* scene.say('Recorder', 'One passenger still aboard. Name: Bosun. Condition: <wave>hungry</wave>.', {
      id: 'script.cat-meow',
    })
    const choice = yield* scene.choose([
      { text: 'Take him aboard.', id: 'script.cat-take' },
      { text: 'Leave him the rations.', id: 'script.cat-feed' },
    ])
    yield* scene.run('kindness', () => grantXp(sim, 'Mining', KINDNESS_XP))
    if (choice === 0) yield* scene.say('Bosun finds the warmest panel, and falls asleep.', { id: 'script.cat-taken' })
    else yield* scene.say('Bosun accepts the tribute. It is his ship now.', { id: 'script.cat-fed' })
    yield* scene.camera('back', { over: 0.7 })
  }

  /** The Warden sleeps again on each visit, and finding it is rewarded only the first time. */
  function* bounty(scene: Scene): Steps {
    yield* scene.run('reward', () => grantXp(sim, 'Combat', FINDING_XP))
  }

  /** Tells the ending in words when its files cannot be had. */
  function* homecoming(scene: Scene): Steps {
    yield* scene.say('The ember settles into its cradle, and three convoys turn for home.', { id: 'script.home' })
  }

  cradl.define('stowaway', stowaway, { cadence: 'once', holds: ['input', 'hud'] })
  cradl.define('bounty', bounty, { cadence: 'once', holds: [] })
  cradl.define('homecoming', homecoming, { cadence: 'once', holds: ['input', 'hud'] })
}
