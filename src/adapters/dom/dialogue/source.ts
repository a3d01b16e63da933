import type { Span } from '../../../common/markup.js'
import type { Dialogue as Plain } from '../../../components/conversation.js'
import type { CradlCore } from '../../../cradl.js'
import type { ConversationsApi } from '../../../systems/story/api.js'
import type { DialogueText } from './text.js'

/** An install that uses conversations. */
export type DialogueSource = CradlCore & ConversationsApi

export interface Dialogue extends Plain {
  readonly choiceSpans?: readonly (readonly Span[])[]
  readonly choiceLocked?: readonly boolean[]
  readonly timer?: { readonly choice: number; readonly seconds: number; readonly left: number } | null
  readonly bubble?: string | null
}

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
