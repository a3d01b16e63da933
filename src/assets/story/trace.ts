/** A line of a story's files. JSON from another compiler has no lines, so there the `id` is a place in the story. */
export interface SourceLine {
  readonly id: string
  readonly file: string
  readonly line?: number
}

/** Something that a story reads and changes: a variable, or how often a place was visited. */
export interface Cell {
  readonly id: string
  /** Set for a variable that the game can ask for. */
  readonly variable?: { readonly story: string; readonly name: string }
}

/** Read by whatever is shuffled or drawn at random. */
export const CHANCE: Cell = { id: 'chance' }
/** Read by a call of the game's. */
export const GAME: Cell = { id: 'game' }

/** One evaluation of a condition. */
export interface Branch {
  readonly id: string
  readonly holds: boolean
  /** How far it was from going the other way. Above 0. */
  readonly gap: number
  /** Whether a number fell short of the one that it should equal (-1), or overshot it (1). Otherwise 0. */
  readonly side: number
  readonly reads: readonly Cell[]
  /** What it compared. */
  readonly values: readonly unknown[]
}

export interface Offer {
  readonly at: SourceLine
  /** True if it can be taken only once. */
  readonly once: boolean
  readonly guard?: Branch
}

/** Hears what a running story does. An engine that looks ahead may tell of a thing twice. */
export interface StoryWatcher {
  /** Some of the line's text was read. */
  passed(line: SourceLine, text: string): void
  /** The line has this tag, or calls this function of the game's. */
  mentioned(line: SourceLine, words: string): void
  tested(branch: Branch): void
  offered(offer: Offer): void
  read(cell: Cell): void
  /** `value` is left out for a count of visits. */
  wrote(cell: Cell, from: readonly Cell[], value?: unknown): void
}

/** A knot or a stitch. */
export interface Section {
  /** `knot` or `knot.stitch`. Empty for the top of the story. */
  readonly name: string
  /** All its lines that do anything. */
  readonly span: readonly SourceLine[]
  /** Those with text, choices included. */
  readonly lines: readonly SourceLine[]
  readonly choices: readonly SourceLine[]
  /** The names of the sections that it may lead to. */
  readonly leadsTo: readonly string[]
}

/** What a watcher could come to hear of a story. */
export interface StoryChart {
  readonly sections: readonly Section[]
  /** The ids of the variables that it may change. */
  readonly writes: ReadonlySet<string>
  /** The game's functions that the story has no fallback for. */
  readonly needs: readonly string[]
}

/** An engine that can be traced tells this watcher. Only `traced` sets it. */
export let watcher: StoryWatcher | undefined

/** Runs `work` with a watcher on every story, whoever made it. That is how a check sees into a game that it did not build. */
export function traced<Result>(by: StoryWatcher | undefined, work: () => Result): Result {
  const outer = watcher
  watcher = by
  try {
    return work()
  } finally {
    watcher = outer
  }
}
