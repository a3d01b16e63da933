import type { ConversationsApi } from '../systems/story/api.js'

/** As the player sees it, so the speaker is translated like a subtitle's. */
export function dialogueOf(cradl: object): { speaker: string | null; text: string; choices: readonly string[] } | null {
  const { dialogue } = cradl as Partial<ConversationsApi>
  return dialogue ? { speaker: dialogue.name, text: dialogue.text, choices: dialogue.choices } : null
}
