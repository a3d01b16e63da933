import type { CradlCore } from '../../../cradl.js'
import type { ConversationsApi } from '../../../systems/conversation/api.js'

/** An install that uses conversations. */
export type DialogueSource = CradlCore & ConversationsApi
