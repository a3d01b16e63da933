import type { StoryLine } from '../assets/story/port.js'
import type { Rig } from '../rig/port.js'
import type { Needed, Playback } from './playback-view.js'
import type { Row } from './table.js'

/** One story file's variables and threads. It outlasts travel. */
export interface StoryState extends Row {
  readonly path: string
  /** As the story's engine saves it. Null for a story that has not run. */
  state: string | null
  /** True when the running story has moved on from `state`. Saving brings that up to date. */
  ahead: boolean
  /** Variables that the host set before the story had loaded. */
  writes: readonly (readonly [name: string, value: unknown])[]
}

/** A line in the player's language. */
export interface Wording {
  /** As the pack or the story names the speaker. */
  readonly speaker: string | null
  /** The speaker as shown. */
  readonly name: string | null
  /** The whole line. Empty for choices that have no line before them. */
  readonly text: string
}

/** On a playback that stands at a story's wait, from its first line on. */
export interface Conversation extends Row {
  readonly story: string
  readonly thread: string
  /** True when the story has changed too much for the thread to go on. */
  lost: boolean
  /** The line on show, and its choices once it is complete, as the story gave them. */
  source: StoryLine
  choices: readonly StoryLine[]
  /** A line that was met on the way to choices, and comes next. */
  upcoming: StoryLine | null
  selected: number
  /** How many graphemes have appeared, with the fraction of the next. */
  appeared: number
  complete: boolean
  /** Seconds since the line's voice could start. */
  elapsed: number
  /** False for a line that a skip stopped at. */
  voiced: boolean
  /** A reaction that waits for its speaker's portrait. */
  mood: { readonly speaker: string; readonly name: string } | null
  /** New for each line. It is 0 after a restore, until this and the rest have been worked out again. */
  line: number
  wording: Wording
  /** Of the text, in graphemes. */
  length: number
  /** Seconds for which its voice has been loading. */
  voiceWaited: number
}

/** A line that was said, or a choice that was made, in the language of that moment. */
export interface BacklogEntry extends Wording {
  readonly choice: boolean
}

export interface DialogueLog extends Row {
  autoAdvance: boolean
  readonly backlog: BacklogEntry[]
}

export interface ConversationRows {
  StoryState: StoryState
  Conversation: Conversation
  DialogueLog: DialogueLog
}

/** What a conversation has on show, at the moment of reading. */
export interface Dialogue extends Wording {
  /** New for each line, and when a change of language starts the line's voice again. */
  readonly line: number
  readonly playback: Playback
  /** True when it goes on by itself, and takes no input. */
  readonly background: boolean
  readonly tags: readonly string[]
  /** How many graphemes of the text have appeared. */
  readonly shown: number
  readonly complete: boolean
  /** Empty until the line is complete. */
  readonly choices: readonly string[]
  readonly choiceTags: readonly (readonly string[])[]
  /** The choice that `confirm` would take. */
  readonly selected: number
  /** Seconds since the line's voice could start. It stands still while paused. */
  readonly elapsed: number
  readonly paused: boolean
  /** The speaker's, once it has loaded. */
  readonly portrait: Rig | null
  /** True when the HUD's pilot speaks the line, in place of a portrait. */
  readonly onHud: boolean
  readonly voice: Readonly<Needed<unknown>> | null
}
