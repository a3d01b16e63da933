import type { Place } from '../../sequence/types.js'

/** One call of a game's command. */
export interface CommandCall {
  readonly args: readonly string[]
  /** Those that were written `key=value`. */
  readonly named: Readonly<Record<string, string>>
  /** True when the player is not watching. Do what must happen at once: nothing waits for you. */
  readonly skipping: boolean
  /** True when it was being waited for at a save, and is called again after the restore. */
  readonly resumed: boolean
  /** Is aborted when the scene no longer waits for the promise that you returned. */
  readonly signal: AbortSignal
}

/** The scene waits for a promise that it returns. */
export type CommandHandler = (call: CommandCall) => unknown

export interface CommandOptions {
  /** The scene gives the game back until the handler settles, as for a fight. Default: false. */
  readonly gameplay?: boolean
}

/** The points that a walk is to go through between two places. Undefined is straight there. */
export type RouteOf<HostActor = never> = (actor: HostActor, from: Place, to: Place) => readonly Place[] | undefined

/** What comes with conversations and with scripts. */
export interface DirectionsApi {
  /** Carries out the directions of that name, a built-in's too, until the returned function is called. */
  command(name: string, handler: CommandHandler, options?: CommandOptions): () => void
  /** Has the game's own pathfinder plan each walk that names no `via`. */
  // biome-ignore lint/suspicious/noExplicitAny: a feature does not know the install's kind of actor.
  setRoutes(routeOf: RouteOf<any> | null): void
}
