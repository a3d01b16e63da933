import type { Fault } from '../fault.js'

/** A script language's reader. `cradl/ink` is one, and a host may bring another. */
export interface StoryEngine {
  /** The files that a story's file includes. `root` is the story's own path, and every path is relative to the pack. */
  includesOf(text: string, path: string, root: string): readonly string[]
  /** `readText` gives the file and all that it includes. Throws with each fault's file and line. */
  compile(path: string, readText: (path: string) => string): StoryScript
}

/** A compiled story. It never changes, so installs may share it. */
export interface StoryScript {
  hasKnot(knot: string): boolean
  createStory(host: StoryHost): Story
  /** What `cradl validate` checks. */
  outline?(): StoryOutline
}

/** A place in a story's files. */
export type StoryPosition = Omit<Fault, 'cause'>

export interface StoryTag {
  /** Up to the first part that the story computes. */
  readonly text: string
  readonly computed: boolean
  readonly position: StoryPosition
}

/** What can be known of a story without running it. */
export interface StoryOutline {
  readonly knots: readonly string[]
  readonly tags: readonly StoryTag[]
  readonly warnings: readonly Fault[]
}

/** What a running story asks of the game. */
export interface StoryHost {
  readonly seed: number
  /** The host's external function of that name, at the time of the call. */
  functionOf(name: string): ((...args: unknown[]) => unknown) | undefined
  variableChanged(name: string, value: unknown): void
}

export interface StoryLine {
  /** May be blank, when the line has only tags. */
  readonly text: string
  readonly tags: readonly string[]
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
   * True if only blank lines come before choices. It changes nothing and calls no function of the host's, so it may be
   * wrong where the result of one decides.
   */
  choicesAhead(thread: string): boolean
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
  load(state: string): readonly string[]
}
