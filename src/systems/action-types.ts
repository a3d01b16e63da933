import type { AmbienceDefinition, SoundFiles } from '../assets/pack.js'
import type { VolumeChannel } from '../components/ambience.js'
import type { InputMap } from '../components/input.js'
import type { Settings } from '../components/settings.js'

/** How the player came to a level. `direct` never plays an intro. */
export type Route = 'menu' | 'travel' | 'direct'

export interface HoldOptions {
  /** Keeps the hold through arrivals. Default: false. */
  readonly outlastsTravel?: boolean
}

export interface FadeOptions extends HoldOptions {
  /** Default: the `fadeOutSeconds` setting, or `fadeInSeconds` on release. */
  readonly seconds?: number
}

/** The facts that a host reports. They take effect in call order, and a refused call changes nothing. */
export interface Actions {
  /** Ends the previous level, raises the loading screen and starts the level's intro if it is due. */
  arrive(level: string, options: { readonly via: Route }): void
  /** Keeps the loading screen up. Only an arrival raises it. */
  holdLoading(reason: string, options?: HoldOptions): void
  /** Releases the host's loading hold of that reason. */
  releaseLoading(reason: string): void
  /** Hides the HUD, and so the portrait, until every reason is released. */
  hideHud(reason: string, options?: HoldOptions): void
  /** Releases the host's HUD hold of that reason. */
  showHud(reason: string): void
  /** Fades the world to black and holds it there. */
  holdFade(reason: string, options?: FadeOptions): void
  /** Fades back in from the host's fade of that reason. */
  releaseFade(reason: string, options?: Pick<FadeOptions, 'seconds'>): void
  /** Changes the named settings and keeps the rest. */
  configure(settings: Partial<Settings>): void

  /** Makes the entity the pawn, until another is possessed or it is unpossessed or removed. */
  possess(entity: number): void
  /** Leaves the player with no pawn. */
  unpossess(): void
  /** Reports that the entity wears its ship. An intro waits for this on the pawn. */
  markVisualsApplied(entity: number): void
  /** While not alive, the player has no gameplay input and the feed is blocked. */
  setAlive(alive: boolean): void
  /** Chooses the ship that the proxy wears and the cockpit that the portrait shows. */
  setLoadout(loadout: string | null): void
  /** Chooses the pilot that the portrait shows. */
  setPilot(pilot: string | null): void
  /** Chooses among the pack's `languages`. Voices change from the next sequence to load. */
  setLanguage(language: string | null): void

  /** Names an entity for sequences. An entity has one name, and a name may be shared. */
  bind(entity: number, name: string): void
  /** Takes the entity's name away, and with it any override. */
  unbind(entity: number): void
  /** Plays one of the pack's `cutscenes`, after any playback that runs. Its tag defaults to `Cinematic.Cutscene`. */
  playCutscene(id: string, options?: { readonly tag?: string }): void
  /** Ends a skippable playback that is playing or fading out. At any other time it is dropped. */
  skip(): void
  /** Stops the playback's time until every reason is resumed. With no playback it does nothing. */
  pause(reason?: string): void
  /** Lifts the pause of that reason. */
  resume(reason?: string): void
  /** Moves the playhead, while playing, and fires no cue. */
  seek(seconds: number): void
  /** Sets the speed of the current playback. 1 is normal. */
  setRate(rate: number): void

  /** Swaps in the tag's mapping context, as the newest, and tells the host to halt movement. */
  beginCinematic(tag: string, options?: HoldOptions): void
  /** Removes the host's hold of that tag alone. A stale end does nothing. */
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

  /** Silences the sources in a category, and those beneath it, until the reason is released. */
  suppressAmbience(category: string, reason: string, options?: HoldOptions): void
  /** Removes every suppression that the host pushed under the reason. */
  releaseAmbience(reason: string): void
  /** Adds a source to this level. The same id again moves it or changes its gain, without a restart. */
  addAmbience(source: AmbienceDefinition): void
  /** Fades the source out and removes it. */
  removeAmbience(id: string): void
  /** Crossfades the music deck to a track, or to silence. Asking for the current track changes nothing. */
  playMusic(sound: SoundFiles | null): void
  /** From 0 to 1. */
  setVolume(channel: VolumeChannel, volume: number): void
  /** Silences a channel and keeps its volume. */
  setMuted(channel: VolumeChannel, muted: boolean): void

  /** Reports whether the portrait's widget is on screen. It starts as true. */
  setPreviewVisible(visible: boolean): void
  /** Reports that the renderer has captured this revision of the preview. */
  acknowledgeCapture(revision: number): void
  /** Reports that the captured picture is gone, as after a lost WebGL context. */
  loseCapture(): void
  /** Marks the portrait's feed as offline until every reason is unblocked. */
  blockFeed(reason: string, options?: HoldOptions): void
  /** Removes the host's block of that reason. */
  unblockFeed(reason: string): void
  /** Has the pilot react to experience gained. */
  reportXp(skill: string, amount: number): void
  /** Has the pilot react to a new level in a skill. */
  reportLevelUp(skill: string, level: number): void
  /** Has the pilot flinch, by the amount. */
  reportDamage(amount: number): void
  /** Reports a status tag of the pawn. Only `Status.InCombat` reaches the pilot. */
  reportStatus(tag: string, present: boolean): void

  /** Raises a `problem` event. The adapters report through this. */
  reportProblem(message: string): void
}
