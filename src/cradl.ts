import type { World } from 'bitecs'
import type { Loader } from './assets/loader-port.js'
import type { ContentPack } from './assets/pack.js'
import type { AmbienceSource, Mixer } from './components/ambience.js'
import type { CradlEvent, EventOf } from './components/events.js'
import type { Actor, IntroPlayback } from './components/playback.js'
import type { Player } from './components/player.js'
import type { PreviewReadiness, PreviewScene } from './components/preview.js'
import type { Screen } from './components/screen.js'
import type { Settings } from './components/settings.js'
import type { Components } from './components/stores.js'
import type { BindingPose } from './sequence/types.js'
import type { Actions } from './systems/action-types.js'
import type { Input } from './systems/input/view.js'
import type { Fact, PoseOf } from './systems/runtime.js'

/** One install, serving one local player. Report facts, tick, then read. */
export interface Cradl extends Actions {
  readonly world: World
  readonly content: ContentPack
  readonly loader: Loader
  readonly settings: Settings
  /** This install's own components, for `query()`. */
  readonly components: Components

  /** The sum of all ticks, in seconds. */
  readonly time: number
  /** The length of the last tick, after `maxTickSeconds`. */
  readonly delta: number
  readonly pawn: number | null
  readonly player: Readonly<Player>
  readonly screen: Readonly<Screen>
  readonly input: Input
  /** The intro or cutscene that runs. */
  readonly playback: Readonly<IntroPlayback> | null
  /** The proxy and props that it spawned. */
  readonly actors: readonly Actor[]
  readonly ambience: readonly Readonly<AmbienceSource>[]
  readonly mixer: Readonly<Mixer>
  readonly preview: Readonly<PreviewReadiness>
  readonly previewScene: Readonly<PreviewScene>
  /** What happened in the last tick and in the actions before it. The array is reused. */
  readonly events: readonly CradlEvent[]
  readonly disposed: boolean

  /** Runs every system once. */
  tick(seconds: number): void
  /** A sequence's values for the entity, while one drives it. */
  overrideOf(entity: number): BindingPose | undefined
  /** Asks the host's `poseOf`. Undefined when there is none or it throws. */
  poseOf(entity: number): ReturnType<PoseOf>
  /** Listens at the end of each tick, until the returned function is called. A throw becomes a `problem` event. */
  on<Type extends CradlEvent['type']>(type: Type, listener: (event: EventOf<Type>) => void): () => void
  /** Watches every fact that reaches the install, until the returned function is called. Recorders use this. */
  tap(watcher: (fact: Fact) => void): () => void
  /** Runs the function when the install is disposed, unless the returned function is called first. */
  onDispose(cleanUp: () => void): () => void
  /** Aborts any playback and removes everything that the install added to the world. */
  dispose(): void
}
