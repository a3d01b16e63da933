import type { Route } from './play.js'
import type { Performance } from './stage.js'

/** A play that the search wants to see. */
export interface Attempt extends Route {
  /** True if it may be given up once its plan has run out, unless it has come by something new. */
  readonly brief?: boolean
  /** True if the next attempt will start from what it leaves. */
  readonly leaves?: boolean
}

/** Gives attempts one by one, and gets how each went. */
export type Attempts = Generator<Attempt, void, Performance>
