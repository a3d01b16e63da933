import type { ActionBinding } from '../../components/input.js'

/** The actions of a foreground conversation, where the input map has no context `Cinematic.Conversation` of its own. */
export const CONVERSATION_INPUT: Readonly<Record<string, ActionBinding>> = {
  // `touch:skip` is a tap anywhere.
  advance: { controls: ['pointer:0', 'touch:skip'] },
  confirm: { controls: ['key:Space', 'key:Enter', 'key:NumpadEnter', 'key:KeyE', 'pad:0'] },
  previousChoice: { controls: ['key:ArrowUp', 'key:KeyW', 'pad:12', 'pad:axis1-'] },
  nextChoice: { controls: ['key:ArrowDown', 'key:KeyS', 'pad:13', 'pad:axis1+'] },
  skipConversation: { controls: ['key:Backspace', 'pad:1'] },
  autoAdvance: { controls: ['key:KeyT', 'pad:2'] },
  backlog: { controls: ['key:KeyL', 'pad:3'] },
}
