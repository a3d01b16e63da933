export { connectPage, type Extra, type Page, type PageOptions } from '../host/connect-page.js'
export type { Anchor, Project } from './anchor.js'
export { type ActionRef, type Conflict, findConflicts, rebind, unbind } from './bindings.js'
export { speechBubbles } from './bubbles/speech-bubbles.js'
export type { CaptureOptions } from './capture.js'
export { createDomInput, type DomInput, type DomInputOptions } from './create-dom-input.js'
export {
  createDialogueBox,
  type DialogueBox,
  type DialogueBoxOptions,
  type DialogueSkin,
  type DialogueText,
  dialogueSkin,
  type LivePortrait,
  type NineSlice,
  type SkinOptions,
  type SpeechBubbles,
} from './dialogue/index.js'
export { createEmotes, type Emotes } from './emotes/create-emotes.js'
export { controlLabel, type KeyLayout, loadKeyLayout, promptFor } from './labels.js'
export type { MenuOptions } from './menu/menus.js'
export { createOverlay, type Overlay, type OverlayOptions } from './overlay/create-overlay.js'
export type { SubtitleSettings } from './overlay/subtitles.js'
export type { OverlayText } from './overlay/text.js'
export type { TouchOptions } from './touch/touch.js'
