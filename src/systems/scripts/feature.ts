import { asName, checkLive, refuse } from '../checks.js'
import type { Feature } from '../core.js'
import type { ConversationsApi } from '../story/api.js'
import { stories } from '../story/feature.js'
import { settleLoad } from '../story/load-stories.js'
import { storyFileOf } from '../story/story-file.js'
import type { Script, ScriptsApi } from './api.js'
import { storyOf } from './story.js'

/** What stands for the scripts' file, in saves too. */
const PATH = 'cradl:scripts'

/** Scenes that are written as generators, and can be skipped and saved at any step. */
export const scripts: Feature<ScriptsApi & ConversationsApi> = {
  name: 'scripts',
  needs: [stories],
  install(core): ScriptsApi {
    const defined = new Map<string, Script>()
    const file = Object.assign(storyFileOf(core, PATH), { script: storyOf(defined), inCode: true })
    // A save that was restored first has asked for it as a file.
    settleLoad(core, file)
    return {
      get defined() {
        return [...defined.keys()]
      },
      define(name, script, options) {
        checkLive(core)
        const id = asName('script id', name)
        if (typeof script !== 'function') refuse('script', id, 'needs a generator: function* (scene) { … }')
        defined.set(id, script)
        core.installed.scenes[id] = { ...options, story: PATH, knot: id }
      },
    }
  },
}
