import type { StoryLine } from '../assets/story/port.js'
import type { Span } from '../common/markup.js'
import type { Beat } from '../common/pacing.js'
import type { Rig } from '../rig/port.js'
import { defineComponent, type Row } from './define.js'
import type { Needed, Playback } from './playback-view.js'
import { isCount, isFlag, isName, isText, isTime, listOf, orNull, shapeOf } from './saved-fields.js'

/** One story file's variables and threads. It outlasts travel. */
export interface StoryState extends Row {
  readonly path: string
  /** As the story's engine saves it. Null for a story that has not run. */
  state: string | null
  /** True when the running story has moved on from `state`. Saving brings that up to date. */
  ahead: boolean
  /** Variables that the game set before the story had loaded. */
  writes: readonly (readonly [name: string, value: unknown])[]
  /** How many threads it has opened, so that each has a name of its own. */
  threads: number
  /** The paths that its file had before, which a conversation's kept place may still name. */
  formerly: readonly string[]
}

/** A line in the player's language. */
export interface Wording {
  /** As the pack or the story names the speaker. */
  readonly speaker: string | null
  /** The speaker as shown. */
  readonly name: string | null
  /** The whole line. Empty for choices that have no line before them. */
  readonly text: string
  /** The styles that its markup gave. */
  readonly spans: readonly Span[]
}

/** The runner that tells a story. */
export interface Conversation extends Row {
  story: string
  /** Where it starts. */
  readonly knot: string | null
  /** Null until it has read anything. */
  thread: string | null
  /** True when the story has changed too much for the thread to go on. */
  lost: boolean
  /** A line that was met on the way to choices, and comes next. */
  upcoming: StoryLine | null
  /** A reaction that waits for its speaker's portrait. */
  mood: { readonly speaker: string; readonly name: string } | null
}

/** On a conversation that has a line or choices on show. */
export interface Line extends Row {
  /** The line, and its choices once it is complete, as the story gave them. */
  source: StoryLine
  choices: readonly StoryLine[]
  selected: number
  /** Seconds for which a choice's timer has run. */
  pondered: number
  /** How many beats have passed, with the fraction of the next. */
  appeared: number
  complete: boolean
  /** Seconds since the line's voice could start. */
  elapsed: number
  /** False for a line that a skip stopped at. */
  voiced: boolean
  /** New for each line. It is 0 after a restore, until this and the rest have been worked out again. */
  line: number
  wording: Wording
  /** One for each grapheme of the text, and one to end it. */
  beats: readonly Beat[]
  /** Seconds left in which choices that came up by themselves cannot yet have been read. */
  unread: number
  bubble: string | null
  /** Seconds for which its voice has been loading. */
  voiceWaited: number
}

/** A line that was said, or a choice that was made, in the language of that moment. */
export interface BacklogEntry extends Omit<Wording, 'spans'> {
  /** Only where it had markup. */
  readonly spans?: readonly Span[]
  readonly choice: boolean
}

export interface DialogueLog extends Row {
  autoAdvance: boolean
  readonly backlog: BacklogEntry[]
}

export interface ConversationRows {
  StoryState: StoryState
  Conversation: Conversation
  Line: Line
  DialogueLog: DialogueLog
}

/** The part of a line that is worked out from the rest. */
export const UNWORDED = {
  line: 0,
  wording: { speaker: null, name: null, text: '', spans: [] },
  beats: [],
  unread: 0,
  bubble: null,
  voiceWaited: 0,
}

const isLine = shapeOf({ text: isText, tags: listOf(isText) })

export const StoryState = defineComponent<StoryState>('StoryState', {
  keysOf: ({ path }) => [path],
  blank: () => ({ ahead: false }),
  saved: {
    path: isText,
    state: isName,
    writes: listOf((write) => Array.isArray(write) && isText(write[0])),
    threads: isCount,
    formerly: listOf(isText),
    ahead: null,
  },
})

export const Conversation = defineComponent<Conversation>('Conversation', {
  saved: {
    story: isText,
    knot: isName,
    thread: isName,
    lost: isFlag,
    upcoming: orNull(isLine),
    mood: orNull(shapeOf({ speaker: isText, name: isText })),
  },
})

export const Line = defineComponent<Line>('Line', {
  blank: () => UNWORDED,
  saved: {
    source: isLine,
    choices: listOf(isLine),
    selected: isCount,
    pondered: isTime,
    appeared: isTime,
    complete: isFlag,
    elapsed: isTime,
    voiced: isFlag,
    line: null,
    wording: null,
    beats: null,
    unread: null,
    bubble: null,
    voiceWaited: null,
  },
})

export const DialogueLog = defineComponent<DialogueLog>('DialogueLog')

export interface ChoiceTimer {
  /** The choice that is taken when no time is left. */
  readonly choice: number
  readonly seconds: number
  readonly left: number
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
  readonly choiceSpans: readonly (readonly Span[])[]
  readonly choiceTags: readonly (readonly string[])[]
  /** True for each choice that shows but cannot be taken. */
  readonly choiceLocked: readonly boolean[]
  readonly timer: ChoiceTimer | null
  /** The binding that its speech bubble points at. Null for a line in the box. */
  readonly bubble: string | null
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
