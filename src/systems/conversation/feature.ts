import type { StoryEngine } from '../../assets/story/port.js'
import { Tags } from '../../common/tags.js'
import type { ConversationRows } from '../../components/conversation.js'
import { type ActionFunctions, extendRuntime, type Feature } from '../feature.js'
import { actionsOf } from '../input/map.js'
import { addSystems } from '../schedule.js'
import { UNMOUNTED } from '../singletons.js'
import { addSingleton } from '../world/sync-world.js'
import * as actions from './actions.js'
import { animateSpeakers } from './animate-speakers.js'
import type { ConversationActions, ConversationsApi } from './api.js'
import { CONVERSATION_INPUT } from './default-controls.js'
import { reloadStories, settleLoad } from './load-stories.js'
import { readDialogueInput } from './read-dialogue-input.js'
import { runConversations } from './run-conversations.js'
import { CONVERSATION_SAVED, restoreStories, storeStories } from './saving.js'
import { translateLine } from './show-line.js'
import { type ConversationRuntime, type ConversationState, conversationsOnShow } from './state.js'
import { storytellerOf, UNTRANSLATED } from './storyteller.js'
import { viewConversations } from './view.js'

/** Stories, told line by line, with choices, voices and talking portraits. The engine is `ink` of `cradl/ink`, or another. */
export function conversations(engine: StoryEngine): Feature<ConversationsApi> {
  if (typeof engine?.compile !== 'function')
    throw new TypeError('conversations needs a story engine: ink of "cradl/ink", or inkSource of "cradl/ink/source".')
  return {
    name: 'conversations',
    install(core) {
      const runtime = extendRuntime<ConversationRows, ConversationState>(
        core,
        ['StoryState', 'Conversation', 'DialogueLog'],
        { engine, log: { entity: UNMOUNTED, autoAdvance: false, backlog: [] }, stories: [], speeches: new Map() },
      )
      const { input } = runtime
      addSingleton(runtime, runtime.tables.DialogueLog, runtime.log)
      addSystems(runtime, { readDialogueInput, runConversations, animateSpeakers })
      input.builtIn = { ...input.builtIn, [Tags.Conversation]: CONVERSATION_INPUT }
      input.actions = actionsOf(input.map, input.builtIn)
      runtime.storyteller = storytellerOf(runtime)
      Object.assign(runtime.saved, CONVERSATION_SAVED)
      runtime.unsaved.Conversation = UNTRANSLATED
      runtime.hooks.push({
        onLanguage() {
          for (const talk of conversationsOnShow(runtime)) {
            talk.elapsed = 0
            translateLine(runtime, talk)
          }
        },
        onContent: () => reloadStories(runtime),
        beforeSave: () => storeStories(runtime),
        onRestore: (entities) => restoreStories(runtime, entities),
        onDispose() {
          for (const slot of runtime.stories) settleLoad(runtime, slot, 'The install was disposed.')
        },
      })
      return {
        views: viewConversations(runtime),
        actions: actions satisfies ActionFunctions<ConversationRuntime, ConversationActions>,
      }
    },
  }
}
