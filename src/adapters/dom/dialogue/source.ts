import type { Dialogue } from '../../../components/conversation.js'
import type { CradlCore } from '../../../cradl.js'
import type { ConversationsApi } from '../../../systems/story/api.js'
import type { DialogueText } from './text.js'

/** An install that uses conversations. */
export type DialogueSource = CradlCore & ConversationsApi

/** What `speechBubbles` gives, for the box to mount. A game that has none ships none of it. */
export interface SpeechBubbles {
  /** @internal */
  readonly css: string
  /** @internal `take` shows the dialogues that it can, and gives them. `place` follows once the box is laid out. */
  mount(
    cradl: DialogueSource,
    layer: HTMLElement,
  ): {
    take(dialogues: readonly Dialogue[], text: DialogueText): readonly Dialogue[]
    place(): void
  }
}
