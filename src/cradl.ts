import type { World } from 'bitecs'
import type { Loader } from './assets/loader-port.js'
import type { ContentPack, CutsceneDefinition } from './assets/pack.js'
import type { CoreComponents } from './components/all.js'
import type { Mixer } from './components/ambience.js'
import type { Override } from './components/cast.js'
import type { CradlEvent, EventOf } from './components/events.js'
import type { Actor, HandOff, Playback } from './components/playback-view.js'
import type { Player } from './components/player.js'
import type { Screen } from './components/screen.js'
import type { Settings } from './components/settings.js'
import type { BindingPose, Place } from './sequence/types.js'
import type { AmbienceActions, AmbienceApi } from './systems/ambience/api.js'
import type { Fact, Feature } from './systems/core.js'
import type {
  CoreActions,
  HoldHandle,
  HoldRequest,
  PlayOptions,
  PreloadHandle,
  RehearseOptions,
} from './systems/core-actions.js'
import type { Input } from './systems/input/view.js'
import type { PortraitActions, PortraitApi } from './systems/portrait/api.js'
import type { SaveData } from './systems/save/format.js'
import type { NumberArray } from './systems/stage/copy-overrides.js'

/** One instance, serving one local player. Report facts, tick, then read. `HostActor` is what the game's actors are. */
export interface CradlCore<HostActor = unknown> extends CoreActions<HostActor> {
  /** The shared world, or else the instance's own. */
  readonly world: World
  readonly content: ContentPack
  readonly loader: Loader
  readonly settings: Settings
  /** This instance's own components, for `query()`. */
  readonly components: CoreComponents

  /** The sum of all ticks, in seconds. */
  readonly time: number
  /** The length of the last tick, after `maxTickSeconds`. */
  readonly delta: number
  readonly pawn: HostActor | null
  readonly player: Readonly<Player>
  /** The chosen language's `words`, such as `skip`. It is a new object each time that a language has come. */
  readonly words: Readonly<Record<string, string>>
  readonly screen: Readonly<Screen>
  readonly input: Input
  readonly mixer: Readonly<Mixer>
  /** The intro or cutscene in the foreground. */
  readonly playback: Playback<HostActor> | null
  /** Every playback that has begun, in the order in which they were asked for. */
  readonly playbacks: readonly Playback<HostActor>[]
  /** The cutscenes that wait for the foreground, in order. */
  readonly queue: readonly Playback<HostActor>[]
  /** The proxy and props that playbacks have spawned. */
  readonly actors: readonly Actor[]
  /** The game's actors that have a name. */
  readonly bound: readonly { readonly actor: HostActor; readonly name: string }[]
  /** The game's actors that a playback drives. */
  readonly overrides: readonly Readonly<Override<HostActor>>[]
  /** The proxy's last pose and speed, on the tick on which its playback begins a blend, or else is completed or skipped. */
  readonly handOff: HandOff | null
  /** What happened in the last tick and in the actions before it. The array is reused. */
  readonly events: readonly CradlEvent[]
  readonly disposed: boolean

  /** Adds a feature, unless it is in use already, and returns this same instance. */
  use<Api>(feature: Feature<Api>): this & Api
  /** Runs every system once. */
  tick(seconds: number): void
  /** Plays one of the pack's `cutscenes`. While the same one is under way with the same bindings or key, that is returned. */
  play(id: string, options?: PlayOptions<HostActor>): Playback<HostActor>
  /** For tools: plays over everything else, with no holds, events or saving, and stays on its last frame until stopped. */
  rehearse(cutscene: CutsceneDefinition, options?: RehearseOptions<HostActor>): Playback<HostActor>
  /** Loads a cutscene's files now, so that its next play starts on the tick that it is asked for. */
  preload(id: string): PreloadHandle
  /** Whether this save has been through a cutscene, or a level's intro, by watching it, skipping it or leaving at its end. */
  seen(id: string): boolean
  /** Takes things from the player, until the result is released or the level ends. */
  hold(request: HoldRequest): HoldHandle
  /** The level, what has been seen, every story and every playback, as JSON data. */
  save(): SaveData
  /** Brings a save back behind the loading screen. Throws, and changes nothing, if it is damaged or of a newer version. */
  restore(data: SaveData): void
  /** The playbacks' values for the actor, while any drives it. */
  overrideOf(entity: HostActor): BindingPose | undefined
  /** Writes the property's number to `into[actor]`, for each driven actor that is a number and has one. */
  copyOverrides(property: string, into: NumberArray): void
  /** Asks the game's `poseOf`. Undefined when there is none or it throws. */
  poseOf(entity: HostActor): Place | undefined
  /** Calls back when the actor is removed or forgotten, unless the returned function is called first. */
  watch(actor: HostActor, onGone: () => void): () => void
  /** Listens at the end of each tick, until the returned function is called. A throw becomes a `problem` event. */
  on<Type extends CradlEvent['type']>(
    type: Type,
    listener: (event: EventOf<Type>, playback: Playback<HostActor> | undefined) => void,
  ): () => void
  /** Watches every fact that reaches the instance, until the returned function is called. Recorders use this. */
  tap(watcher: (fact: Fact) => void): () => void
  /** Runs the function when the instance is disposed, unless the returned function is called first. */
  onDispose(cleanUp: () => void): () => void
  /** Aborts every playback and removes everything that the instance added to the world. */
  dispose(): void
}

/** The facts that a game reports under `installCradl`. */
export interface Actions extends CoreActions, AmbienceActions, PortraitActions {}

/** An instance in a shared bitECS world, with ambience and the portrait. */
export interface Cradl extends CradlCore<number>, AmbienceApi, PortraitApi {
  readonly components: CoreComponents & AmbienceApi['components'] & PortraitApi['components']
}
