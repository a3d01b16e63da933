import type { CradlCore } from '../../cradl.js'
import type { ConversationsApi, ScriptsApi } from '../../index.js'

// biome-ignore lint/suspicious/noExplicitAny: the game decides what its actors are, and a check names none.
export type Install = CradlCore<any> & Partial<Omit<ConversationsApi, 'components'> & ScriptsApi>

/** A running game: an instance, or anything that has one as `cradl`. */
export type CheckedGame = Install | { readonly cradl: Install; tick?(seconds: number): unknown }

export interface CheckOptions<Game extends CheckedGame = CheckedGame, State = unknown> {
  /**
   * Starts the game afresh, with its actors bound and its listeners, commands and functions given. After a reload it
   * gets what `stateOf` gave, to start from. The game's own `tick(seconds)`, if it has one, stands in for `cradl.tick`.
   */
  boot(state?: State): Game | Promise<Game>
  /** What the game would save, as JSON data. Leave out clocks, and all else that differs when time is saved by a skip. */
  stateOf(game: Game): State
  /** The ids of the cutscenes, and of the levels whose intros, to play. Default: all. */
  readonly scenes?: readonly string[]
  /** How many steps the search may take. A step is a line, a choice, or a second of a sequence. */
  readonly budget?: number
  /** Reads a file of the pack, so that a fault in a sequence has its line. */
  readText?(path: string): string
  /** Hears of what is no fault for sure: a scene that goes wrong only when played again, or that it did not finish. */
  onNote?(note: Finding): void
  /** Hears how far the check has got, after each play. */
  onProgress?(progress: CheckProgress): void
}

export interface CheckProgress {
  readonly stage: 'search' | 'disturb' | 'patch'
  readonly plays: number
  /** The steps taken in this stage, of the most that it may take. */
  readonly steps: number
  readonly budget: number
  /** The source lines reached, and the faults found. */
  readonly lines: number
  readonly faults: number
}

/** Takes an effect that raises no event, in words, and the word by which a story asks for it. */
export type Did = (effect: string, word: string) => void

/** What a check plays. */
export interface Subject extends Omit<CheckOptions, 'boot' | 'onNote'> {
  boot(state: unknown, did: Did): CheckedGame | Promise<CheckedGame>
  /** True if no real game is behind it. Its state is then no outcome, and what a real game might answer is unknown. */
  readonly standsIn?: boolean
}

/** Something that a check found, and the way to it. */
export interface Finding {
  /** From the pack. For a script in TypeScript, its id. */
  readonly file: string
  /** From 1. Null where there is no text to point into. */
  readonly line: number | null
  readonly cause: string
  /** The scene that it was found in: a cutscene's id, or for an intro its level's. Null if no scene comes there. */
  readonly cutscene: string | null
  /** The texts of the choices that lead there, from the start of that scene. */
  readonly choices: readonly string[]
  /** The scenes to play before it, if it does not happen in a new game. */
  readonly after: readonly { readonly cutscene: string; readonly choices: readonly string[] }[]
  /** The setting `storySeed`, if it takes another than the game's own. */
  readonly seed?: number
}
