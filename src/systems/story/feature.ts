import type { StoryEngine } from '../../assets/story/port.js'
import { Conversation, StoryState } from '../../components/conversation.js'
import type { Core, Feature } from '../core.js'
import { dialogue } from '../dialogue/feature.js'
import { directions } from '../directions/feature.js'
import type { ConversationsApi } from './api.js'
import { loadStories, reloadStories, requestStory, settleLoad } from './load-stories.js'
import { findLostCutscenes, noteLostCutscenes, seeksCutscene } from './moved-cutscenes.js'
import { noteMovedKnots, placeMovedKnots } from './moved-knots.js'
import { findOwnState, followRenamedFiles } from './moved-stories.js'
import { closeThread, storyRunner } from './runner.js'
import { StoryFile, Storyteller, storeState } from './story-file.js'
import { setStoryVariable, storyHandle } from './story-handle.js'
import { takeRestoredStates } from './story-state.js'

/** Stories, whatever they are written in. */
export const stories: Feature = {
  name: 'stories',
  needs: [dialogue, directions],
  components: [StoryState, StoryFile, Storyteller],
  runners: [storyRunner],
  systems: { load: [loadStories, placeMovedKnots, findLostCutscenes] },
  actions: { setStoryVariable },
  on: {
    content: reloadStories,
    seeks: seeksCutscene,
    beforeSave: ({ ecs }) => ecs.query(StoryFile).forEach(storeState),
    restore(core, renamed, cutscenes) {
      takeRestoredStates(core)
      followRenamedFiles(core, renamed)
      requestSavedStories(core)
      for (const file of core.ecs.query(StoryFile)) findOwnState(core, file)
      noteMovedKnots(core, renamed, cutscenes)
      noteLostCutscenes(core, renamed, cutscenes)
    },
  },
  install(core) {
    core.ecs.onRemove(Conversation, (talk) => closeThread(core, talk))
    core.ecs.onRemove(StoryFile, (file) => settleLoad(core, file, 'The install was disposed.'))
    return { story: (path: string) => storyHandle(core, path) }
  },
}

function requestSavedStories(core: Core): void {
  for (const { path, state, writes } of core.ecs.query(StoryState))
    if (state !== null || writes.length > 0) requestStory(core, path)
}

/** Stories, told line by line, with choices, voices and talking portraits. The engine is `ink` of `cradl/ink`, or another. */
export function conversations(engine: StoryEngine): Feature<ConversationsApi> {
  if (typeof engine?.compile !== 'function') {
    throw new TypeError('conversations needs a story engine: ink of "cradl/ink", or inkSource of "cradl/ink/source".')
  }
  return {
    name: 'conversations',
    needs: [stories],
    install(core) {
      core.ecs.add(Storyteller, { entity: core.player.entity, engine })
      requestSavedStories(core)
      return undefined
    },
  }
}
