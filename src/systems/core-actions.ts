import type { Loader } from '../assets/loader-port.js'
import type { ContentPack } from '../assets/pack.js'
import type { Language } from '../assets/strings/language.js'
import type { VolumeChannel } from '../components/ambience.js'
import type { CradlEvent } from '../components/events.js'
import type { InputMap } from '../components/input.js'
import type { SeekOptions } from '../components/playback-view.js'
import type { Settings } from '../components/settings.js'

/** How the player came to a level. `direct` never plays an intro. */
export type Route = 'menu' | 'travel' | 'direct'

export interface HoldOptions {
  /** Keeps the hold through arrivals. Default: false. */
  readonly outlastsTravel?: boolean
}

/** All that one call of `hold` took. */
export interface HoldHandle {
  /** A fade clears over `seconds`, by default `fadeInSeconds`. Calling it again, or after an arrival has dropped the hold, does nothing. */
  release(options?: { readonly seconds?: number }): void
}

export interface PreloadHandle {
  /** True once nothing of it is still loading. Loads move on with each tick. */
  readonly ready: boolean
  /** Frees the files, if the cutscene has not been played by now. */
  release(): void
}

/** What to take from the player. */
export interface HoldRequest extends HoldOptions {
  /** Swaps in the input context that `reason` names, and tells the game to halt movement. */
  readonly input?: boolean
  readonly hud?: boolean
  /** All of it, or some categories. */
  readonly ambience?: boolean | readonly string[]
  /** Marks the portrait's feed as offline. */
  readonly feed?: boolean
  /** Fades the world to black, over `seconds`. */
  readonly fade?: boolean
  /** Default: the setting `fadeOutSeconds`. */
  readonly seconds?: number
  /** Keeps the loading screen up. Only an arrival raises it. One that lasts over `loadTimeoutSeconds` is reported once, and left in place. */
  readonly loading?: boolean
  /** A tag, which the inspector shows. Default: `Hold`. */
  readonly reason?: string
}

export interface PlayOptions<HostActor = number> extends SeekOptions {
  /** Who plays these bindings, in place of whatever is bound under their names. */
  readonly bindings?: Readonly<Record<string, HostActor>>
  /** The sequence time at which it starts. The cues before that are passed over, as by a seek. Default: 0. */
  readonly from?: number
  /** Default: 1. */
  readonly rate?: number
  /** The reason of its holds, and the input context that it maps. Default: the cutscene's own. */
  readonly tag?: string
  /** Tells this play of the cutscene from others, also after a restore. */
  readonly key?: string
  /** Starts from the top, though an earlier play was left in the middle of a story. Default: false. */
  readonly restart?: boolean
}

export interface RehearseOptions<HostActor = number>
  extends Pick<PlayOptions<HostActor>, 'bindings' | 'from' | 'rate'> {
  /** Serves this playback's files, such as an editor's unsaved ones. */
  readonly loader?: Loader
  /** Starts it paused, until `resume()`. */
  readonly paused?: boolean
  /** What its lines show in, or null for as they are written. Default: the player's language. */
  readonly language?: { readonly id: string; readonly value: Language } | null
  /** Hears its events and problems, none of which the game does. */
  readonly onEvent?: (event: CradlEvent) => void
}

/** Which playbacks an action is for. Default: the one in the foreground. */
export interface PlaybackTarget {
  /** Every playback of this cutscene. */
  readonly cutscene?: string
  /** The playback of this serial. */
  readonly playback?: number
}

/** The facts that a game reports. They take effect in call order, and a refused call changes nothing. */
export interface CoreActions<HostActor = number> {
  /** Runs on the cutscenes that have begun, ends the previous level, raises the loading screen and starts the level's intro if it is due. */
  arrive(level: string, options: { readonly via: Route }): void
  /** Starts a new game: every scene is aborted, nothing has been seen, and every story starts afresh. */
  reset(): void
  /** Changes the named settings and keeps the rest. */
  configure(settings: Partial<Settings>): void
  /** Swaps the pack, as a tool does after an edit. What is playing goes on as it was loaded. */
  setContent(content: ContentPack): void

  /** Makes the entity the player, until another is possessed or it is unpossessed or removed. */
  possess(entity: HostActor): void
  /** Leaves the player with no actor. */
  unpossess(): void
  /** Reports that the entity's own picture is ready. An intro waits for this on the player's. */
  markVisualsApplied(entity: HostActor): void
  /** Reports that an actor is gone. In a shared world, removing its entity does the same. */
  forget(actor: HostActor): void
  /** While not alive, the player has no gameplay input and the feed is blocked. */
  setAlive(alive: boolean): void
  /** Chooses how the player's character looks in an intro, and the cockpit that the portrait shows. */
  setLoadout(loadout: string | null): void
  /** Chooses the pilot that the portrait shows. */
  setPilot(pilot: string | null): void
  /** Chooses among the pack's `languages`. Voices change from the next sequence to load. */
  setLanguage(language: string | null): void

  /** Names an entity for sequences. An entity has one name, and a name may be shared. */
  bind(entity: HostActor, name: string): void
  /** Takes the entity's name away, and with it any override. */
  unbind(entity: HostActor): void
  /** Ends the foreground playback, if it is skippable and has started. At any other time it is dropped. */
  skip(): void
  /** Ends playbacks as `aborted`, and fires nothing. One in the foreground goes through black. */
  stop(target?: PlaybackTarget): void
  /** Lets every playback that waits for this signal go on. Each other that is under way keeps it for one later wait. With `to`, only that one hears. */
  signal(name: string, to?: Pick<PlaybackTarget, 'playback'>): void
  /** Stops the playback's time until every reason is resumed. With no playback it does nothing. */
  pause(reason?: string, target?: PlaybackTarget): void
  /** Lifts the pause of that reason. */
  resume(reason?: string, target?: PlaybackTarget): void
  /** Moves the playhead, while playing, and fires no cue unless asked. */
  seek(seconds: number, options?: PlaybackTarget & SeekOptions): void
  /** Sets the speed of the current playback. 1 is normal. */
  setRate(rate: number, target?: PlaybackTarget): void

  /** Swaps in the tag's mapping context, as the newest, and tells the game to halt movement. */
  beginCinematic(tag: string, options?: HoldOptions): void
  /** Removes the game's hold of that tag alone. A stale end does nothing. */
  endCinematic(tag: string): void
  /** Replaces all bindings. Buttons that are down do nothing until pressed again. */
  setInputMap(map: InputMap): void
  /** Reports a physical control, from 0 (up) to 1 (fully down). */
  setControl(control: string, value: number): void
  /** Releases every control, as when the window loses focus. */
  releaseControls(): void
  /** Sets the click-to-move target. It is dropped outside `gameplay`, and a movement axis cancels it. */
  moveTo(x: number, y: number): void
  /** Drops the click-to-move target. */
  stopMoving(): void

  /** From 0 to 1. */
  setVolume(channel: VolumeChannel, volume: number): void
  /** Silences a channel and keeps its volume. */
  setMuted(channel: VolumeChannel, muted: boolean): void

  /** Raises a `problem` event. The adapters report through this. One that is of a rehearsal goes to its `onEvent` alone. */
  reportProblem(message: string, of?: Pick<PlaybackTarget, 'playback'>): void
}
