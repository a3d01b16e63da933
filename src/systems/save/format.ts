import type { EntityData } from '../../components/bookmark.js'
import type { CradlEvent } from '../../components/events.js'
import { isOutcome } from '../../components/playback.js'
import { type Check, isName, isRecord, isText, listOf, shapeOf } from '../../components/saved-fields.js'

export const SAVE_VERSION = 2

/** JSON data, to store as it is and hand to `restore`. */
export interface SaveData {
  readonly version: number
  /** The saved components of the player, of each scene in order, and of all else that has any. */
  readonly entities: readonly Readonly<Record<string, Readonly<Record<string, unknown>>>>[]
  /** Raised, and not yet heard. `from` is their scene: its index among the entities, or its data if it has ended. */
  readonly events: readonly (CradlEvent & { readonly from?: number | EntityData })[]
  /** The pack's cutscenes in order, by which those that are renamed are known again. */
  readonly cutscenes?: readonly CutsceneNote[]
}

export type CutsceneNote = readonly [id: string, file: string, knot: string]

/** The events that a save carries when they have been raised and not yet heard, with what each must have. */
export const SAVED_EVENTS: Readonly<Record<string, Check | undefined>> = {
  cue: shapeOf({ name: isText }),
  line: shapeOf({ speaker: isName, text: isText, tags: listOf(isText) }),
  valueKept: shapeOf({ binding: isText, property: isText }),
  command: shapeOf({ name: isText, args: listOf(isText), named: isRecord, id: isText, at: isText }),
  introEnded: shapeOf({ outcome: isOutcome }),
  cutsceneEnded: shapeOf({ id: isText, outcome: isOutcome }),
}
