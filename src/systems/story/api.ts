import type { BacklogEntry, ConversationRows, Dialogue } from '../../components/conversation.js'
import type { ComponentsOf } from '../../components/define.js'
import type { DirectionsApi } from '../directions/api.js'

/** The game's side of one story file. */
export interface StoryHandle {
  /** Settles in the tick that finds the story loaded. It rejects with the cause if the story cannot be. */
  readonly loaded: Promise<void>
  /** Undefined until the story has loaded, and for a variable that it does not have. */
  get(name: string): unknown
  /** Before the story has loaded, the value is kept for it. */
  set(name: string, value: unknown): void
  /** Calls back after each change of the variable, until the returned function is called. */
  observe(name: string, callback: (value: unknown) => void): () => void
  /** Gives the story an external function, until the returned function is called. */
  // biome-ignore lint/suspicious/noExplicitAny: the story decides the arguments, and the host states their types.
  bind(name: string, externalFunction: (...args: any[]) => unknown): () => void
}

/** The first three act on the foreground conversation. One that does not apply is dropped, as all are while it is paused. */
export interface ConversationActions {
  /** Completes a line that is still appearing, and otherwise goes on, unless there are choices. */
  advance(): void
  /** From 0. */
  choose(index: number): void
  /** Moves the selection that `confirm` takes. */
  selectChoice(index: number): void
  /** Lets foreground lines go on by themselves, as background ones do. Choices still wait. */
  setAutoAdvance(on: boolean): void
  /** As `story(path).set`. */
  setStoryVariable(path: string, name: string, value: unknown): void
}

/** What `use(conversations(engine))` adds. */
export interface ConversationsApi extends ConversationActions, DirectionsApi {
  readonly components: ComponentsOf<ConversationRows>
  /** That of the foreground conversation, else of the one that started last. */
  readonly dialogue: Dialogue | null
  /** Of every conversation, with that one first. */
  readonly dialogues: readonly Dialogue[]
  /** The latest lines and choices, oldest first. */
  readonly backlog: readonly BacklogEntry[]
  readonly autoAdvance: boolean
  /** Starts loading the story, if need be. The path is relative to the pack. */
  story(path: string): StoryHandle
  /** Reports how loud a line's voice is now, from 0 to 1, for its speaker's mouth. */
  setVoiceLevel(line: number, level: number): void
}
