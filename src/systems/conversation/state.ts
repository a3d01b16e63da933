import type { Load, Loader } from '../../assets/loader-port.js'
import type { Story, StoryEngine, StoryScript } from '../../assets/story/port.js'
import type { Conversation, ConversationRows, DialogueLog, StoryState } from '../../components/conversation.js'
import type { Needed } from '../../components/playback-view.js'
import type { Rig } from '../../rig/port.js'
import type { RuntimeWith } from '../feature.js'
import { isPlaying, outranks, type PlaybackEntry } from '../playback/entry.js'
import { entryAt } from '../runtime.js'

/** What is not plain data of one story. */
export interface StorySlot {
  readonly row: StoryState
  readonly loader: Loader
  /** Set for a rehearsal's own copy. */
  readonly rehearsal: PlaybackEntry | null
  /** Only until it settles: a script needs no lease. */
  load: Load<StoryScript> | null
  script: StoryScript | null
  story: Story | null
  /** True when the host or a save asked for the load, and not only a playback. */
  requested: boolean
  readonly onSettled: ((cause?: string) => void)[]
  readonly functions: Map<string, (...args: unknown[]) => unknown>
  readonly observers: Set<{ readonly name: string; readonly callback: (value: unknown) => void }>
}

/** What is not plain data of one conversation. */
export interface Speech {
  /** By speaker. */
  readonly portraits: Map<string, Needed<Rig>>
  voice: Needed<unknown> | null
  /** Null unless an adapter reports it for this line. */
  voiceLevel: number | null
  /** The rig that is in the middle of a line. */
  speaking: Rig | null
}

export interface ConversationState {
  readonly engine: StoryEngine
  readonly log: DialogueLog
  readonly stories: StorySlot[]
  readonly speeches: Map<PlaybackEntry, Speech>
}

export type ConversationRuntime = RuntimeWith<ConversationRows, ConversationState>

/** A rehearsal holds nothing, but waits for its author as the foreground waits for the player. */
export function isInBackground({ request }: PlaybackEntry): boolean {
  return !request.foreground && request.kind !== 'rehearsal'
}

export function speechOf({ speeches }: ConversationRuntime, entry: PlaybackEntry): Speech {
  const speech = speeches.get(entry) ?? { portraits: new Map(), voice: null, voiceLevel: null, speaking: null }
  speeches.set(entry, speech)
  return speech
}

/** The conversations that have something on show, with the one that wins the screen first. */
export function conversationsOnShow(runtime: ConversationRuntime): Conversation[] {
  return runtime.tables.Conversation.rows
    .filter((talk) => talk.line !== 0 && isPlaying(entryAt(runtime, talk)))
    .sort((a, b) => (outranks(entryAt(runtime, a), entryAt(runtime, b)) ? -1 : 1))
}
