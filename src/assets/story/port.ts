import type { Fault } from '../fault.js'

/** A script language's reader. `cradl/ink` is one, and a game may bring another. */
export interface StoryEngine {
  /** The files that a story's file includes. `root` is the story's own path, and every path is relative to the pack. */
  includesOf(text: string, path: string, root: string): readonly string[]
  /** `readText` gives the file and all that it includes. Throws with each fault's file and line. */
  compile(path: string, readText: (path: string) => string): StoryScript
}

/** A compiled story. It never changes, so instances may share it. */
export interface StoryScript {
  hasKnot(knot: string): boolean
  createStory(host: StoryHost): Story
  /** The directions that may come within `reach` lines of a knot's start, or of the top, so that their files can be fetched. */
  directionsAhead?(knot: string | undefined, reach: number): readonly DirectionCall[]
  /** What `cradl validate` checks. */
  outline?(): StoryOutline
  /** How much of a saved state's story is in this one, from 0 to 1. It finds a file that was renamed. Never throws. */
  fit?(state: string): number
}

/** A place in a story's files. */
export type StoryPosition = Omit<Fault, 'cause'>

export interface StoryTag {
  /** Up to the first part that the story computes. */
  readonly text: string
  readonly computed: boolean
  readonly position: StoryPosition
}

/** A line or a choice as it is written. Each part that the story computes is `{name}` or `{…}`, and is in `printed`. */
export interface OutlineLine extends StoryLine {
  readonly position: StoryPosition
  /** `knot` or `knot.stitch`. Empty at the top of the story. */
  readonly knot: string
  readonly choice: boolean
  /** True if it prints a value, or varies. */
  readonly computed: boolean
  /** True if it holds alternatives or conditions. */
  readonly varies: boolean
  readonly glue: boolean
  /** True if a divert joins its text to what comes next. */
  readonly divert: boolean
}

/** What can be known of a story without running it. */
export interface StoryOutline {
  readonly knots: readonly string[]
  readonly tags: readonly StoryTag[]
  readonly warnings: readonly Fault[]
  /** Every line that has text, and every choice that the player can see. One source line may give several. */
  readonly lines?: readonly OutlineLine[]
  readonly variables?: readonly string[]
  /** The game's functions that it calls. */
  readonly externals?: readonly string[]
}

/** What a running story asks of the game. */
export interface StoryHost {
  readonly seed: number
  /** The game's external function of that name, at the time of the call. */
  functionOf(name: string): ((...args: unknown[]) => unknown) | undefined
  variableChanged(name: string, value: unknown): void
  /** Lets a function that is unbound, and has no fallback in the story, give 0. Otherwise it is a fault. */
  readonly unboundGivesZero?: boolean
  /** Lets a story that runs out of content end there, as one does that is still being written. Otherwise it is a fault. */
  readonly looseEndsFinish?: boolean
}

export interface StoryLine {
  /** May be blank, when the line has only tags. */
  readonly text: string
  readonly tags: readonly string[]
  /** The ranges of `text` that a variable or a function gave, in order. They are plain text, and may be empty. */
  readonly printed?: readonly (readonly [start: number, end: number])[]
  /** Where its text begins. */
  readonly position?: StoryPosition
  /** The further source lines that gave some of its text. */
  readonly joined?: readonly StoryPosition[]
  /** For a script language whose directions are not text. They start together, and the story waits for them all. */
  readonly directions?: readonly DirectionCall[]
  /** True for directions that are behind the player, as when a tool starts in mid-scene. They act at once, as in a skip. */
  readonly passed?: boolean
}

/** A stage direction, or a call of one of the game's commands. */
export interface DirectionCall {
  /** In lower case. */
  readonly name: string
  readonly args: readonly string[]
  readonly named: Readonly<Record<string, string>>
  /** True when the story is to go on at once. */
  readonly background: boolean
}

/** How a state is carried over to a story that has been edited since it was saved. */
export interface StoryPatch {
  /** The pack's own table, from an old name to a new one. */
  readonly renamed?: Readonly<Record<string, string>>
  /** Hears of each thing that the story no longer has, as in `the knot "dock"`. Its data stays in later states. */
  unmatched?(what: string): void
  /** Hears of each knot that the state had entered, and that now has another name. */
  moved?(from: string, to: string): void
  /** Hears of each effect that has moved, and that the player may therefore miss or get twice. */
  displaced?(to: StoryPosition): void
  /** Hears of each effect that the story has lost, perhaps to another, and whether the player may have had it. */
  vanished?(deed: string, had: boolean): void
  /** True for a direction that only stages its scene. It is not made up for, or left out, in another. */
  stages?(direction: string): boolean
}

/** How knots that have left one story are taken over by another. */
export interface StoryMove extends Pick<StoryPatch, 'renamed' | 'moved' | 'displaced' | 'stages'> {
  /** What `vanished` heard from the other story. */
  readonly effects: ReadonlyMap<string, boolean>
  /** Those that the pack's cutscenes show to have moved here under their own names. */
  readonly knots: readonly string[]
  /** True if the other story's file has gone, so that all of its state is on offer. */
  readonly gone: boolean
  /** Goes before the name of each thread that comes along. */
  readonly mark: string
  /** Hears of each thing that has found its place, in the words of `unmatched`. */
  placed(what: string): void
}

export interface ResumedThread {
  /** The last line with text that `next` gave, as it is now worded. Null if it is gone, and undefined if not known. */
  readonly line: StoryLine | null | undefined
  /** Lines that an edit has moved behind the thread's place. They have yet to act, as skipped lines do. */
  readonly missed: readonly StoryLine[]
}

/**
 * One story's state. Each conversation reads it through a thread of its own, and all share its variables. A fault in
 * the story, an unbound function or a run without end throws, with the file and line, and the other threads go on.
 */
export interface Story {
  /** Starts a thread at the knot, or at the top. */
  open(thread: string, knot?: string): void
  /** The next line. Null at choices and at the end. */
  next(thread: string): StoryLine | null
  /**
   * True if only blank lines come before choices. It changes nothing and calls no function of the game's, so it may be
   * wrong where the result of one decides.
   */
  choicesAhead(thread: string): boolean
  /** As the script's `directionsAhead`, from the thread's last line. It runs nothing. */
  directionsAhead?(thread: string, reach: number): readonly DirectionCall[]
  /** Empty until `next` has no more lines, and at the end. */
  choices(thread: string): readonly StoryLine[]
  choose(thread: string, index: number): void
  close(thread: string): void
  /** Where the last `next` stopped. */
  position?(): StoryPosition
  /** Undefined for a variable that the story does not have. */
  get(name: string): unknown
  /** Throws for such a variable. */
  set(name: string, value: unknown): void
  /** The variables and every open thread. */
  save(): string
  /** Throws if the state cannot be read. Returns the threads that the story has changed too much to resume. */
  load(state: string, patch?: StoryPatch): readonly string[]
  isOpen?(thread: string): boolean
  /** True while its state holds knots or variables for which it has no place. */
  hasStrays?(): boolean
  /** Takes from another story's state what has moved to this one. Gives what is left of it, or null for nothing. */
  adopt?(state: string, move: StoryMove): string | null
  /**
   * Takes an open thread up again, after `load` or a long wait, and repeats none of its effects. Ask for its choices
   * anew after this. They are worked out from today's variables if `afresh`, or if the story was edited.
   * Undefined for a thread that is not open.
   */
  resume?(thread: string, afresh?: boolean): ResumedThread | undefined
}
