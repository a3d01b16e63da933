export { createDialogueBox, type DialogueBox, type DialogueBoxOptions } from './create-dialogue-box.js'
export type { LivePortrait } from './portrait.js'
export type { DialogueText } from './text.js'
