export type RigRole = 'ship' | 'prop' | 'cockpit' | 'pilot'

/** Something that happened to the player, for a rig to act out. */
export type Reaction =
  | { readonly type: 'activated' }
  | { readonly type: 'xpGained'; readonly skill: string; readonly amount: number }
  | { readonly type: 'levelUp'; readonly skill: string; readonly level: number }
  | { readonly type: 'damaged'; readonly amount: number }
  | { readonly type: 'combatChanged'; readonly inCombat: boolean }
  | { readonly type: 'blockChanged'; readonly blocked: boolean; readonly reasons: readonly string[] }
  /** One of the game's own naming, from `react` or a line's `mood` tag. */
  | { readonly type: 'named'; readonly name: string }

/** A spawned, animated thing. Implement this to bring your own kind of rig. */
export interface Rig {
  /** A cockpit hears reactions only when this is true. A pilot always does. */
  readonly reacts?: boolean
  react(reaction: Reaction): void
  /** Moves on by `seconds` and poses. A new rig is advanced before it is first captured. */
  advance(seconds: number): void
  /**
   * Poses for a sequence as a pure function of the arguments: idling at `time`, under `clip` at `clipTime`.
   * A rig without it is advanced instead.
   */
  scrub?(time: number, clip: string | null, clipTime: number): void
  /** Opens the mouth, from 0 to 1, on every tick of a line. Null ends the line. */
  speak?(level: number | null): void
  /** Called once, when the load that made the rig is released. */
  dispose(): void
}
