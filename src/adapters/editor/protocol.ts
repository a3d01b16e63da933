import type { ContentPack } from '../../assets/pack.js'

/** Where `cradl/vite` serves the editor, on the game's own origin. */
export const EDITOR_ROUTE = '/__cradl/'
/** A stream of server-sent events, each a `SavedFiles`. */
export const SAVED_ROUTE = `${EDITOR_ROUTE}saved`

export interface SavedFiles {
  /** Relative to the pack. */
  readonly paths: readonly string[]
  /** Present when the pack's own file is among them, and has no fault. */
  readonly content?: ContentPack
}
