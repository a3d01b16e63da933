import type { KeptValue } from '../sequence/types.js'
import type { Outcome } from './playback.js'

export type CradlEvent =
  /** `skipped` is true for a cue that the player did not watch. */
  | { readonly type: 'cue'; readonly name: string; readonly payload?: unknown; readonly skipped?: true }
  | { readonly type: 'introEnded'; readonly outcome: Outcome; readonly cause?: string }
  | { readonly type: 'cutsceneEnded'; readonly id: string; readonly outcome: Outcome; readonly cause?: string }
  | ({ readonly type: 'valueKept' } & KeptValue)
  | { readonly type: 'line'; readonly speaker: string | null; readonly text: string; readonly tags: readonly string[] }
  /** A grapheme of a line has appeared. Only listeners hear of it: it is not among a tick's `events`. */
  | { readonly type: 'letter'; readonly letter: string; readonly index: number; readonly speaker: string | null }
  /** A story asks the game to take the player to a level, and then to call `arrive`. */
  | { readonly type: 'travel'; readonly level: string }
  /** A story plays a file of the pack, or one of its effects. The audio adapter answers this. */
  | { readonly type: 'sound'; readonly sound: string }
  /** A story calls one of the game's commands. `at` is its file and line. */
  | {
      readonly type: 'command'
      readonly name: string
      readonly args: readonly string[]
      readonly named: Readonly<Record<string, string>>
      readonly skipping: boolean
      readonly resumed: boolean
      readonly id: string
      readonly at: string
    }
  | { readonly type: 'haltMovement' }
  | { readonly type: 'action'; readonly action: string; readonly context: string }
  | { readonly type: 'feedBlockChanged'; readonly reasons: readonly string[] }
  | { readonly type: 'previewReadyChanged'; readonly ready: boolean }
  | { readonly type: 'problem'; readonly message: string }

export type EventOf<Type extends CradlEvent['type']> = Extract<CradlEvent, { type: Type }>
