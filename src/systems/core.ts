import type { Load, Loader } from '../assets/loader-port.js'
import type { ContentPack, CutsceneDefinition, LevelDefinition } from '../assets/pack.js'
import type { Mixer } from '../components/ambience.js'
import type { EntityData } from '../components/bookmark.js'
import type { Component, Row } from '../components/define.js'
import type { CradlEvent } from '../components/events.js'
import type { InputState } from '../components/input.js'
import type { Playback } from '../components/playback-view.js'
import type { Player } from '../components/player.js'
import type { Screen } from '../components/screen.js'
import type { Session } from '../components/session.js'
import type { Settings } from '../components/settings.js'
import type { CameraPose, Place } from '../sequence/types.js'
import type { CutsceneNote } from './save/format.js'
import type { Stage } from './stages.js'
import type { Ecs } from './world/ecs.js'

/** What every system is handed: the components, and the game around them. */
export interface Core {
  readonly ecs: Ecs
  content: ContentPack
  readonly loader: Loader
  settings: Settings
  /** @internal */
  readonly game: Game
  /** This and the next four are components of the local player's entity, to hand. */
  readonly session: Session
  readonly player: Player
  readonly screen: Screen
  readonly input: InputState
  readonly mixer: Mixer
  /** @internal */
  readonly installed: Installed
  /** @internal */
  readonly mail: Mail
  /** @internal */
  readonly gate: Gate
}

export type PoseOf<HostActor = number> = (actor: HostActor) => Place | undefined

/** The game's own camera, whatever a playback shows. Zoom is 1 and roll 0 unless given. */
export type CameraOf = () => (Pick<CameraPose, 'x' | 'y'> & Partial<CameraPose>) | undefined

/** What the instance may ask the game. */
export interface GameCallbacks<HostActor = number> {
  /** Where a game's actor stands. Cameras, marks, blends, the listener and the cockpit's sway need it. */
  readonly poseOf?: PoseOf<HostActor>
  /** The game's own camera. Blends to and from it need this. */
  readonly cameraOf?: CameraOf
  /** Is asked, as a playback begins, for each binding that nothing is bound as. */
  readonly findActor?: (name: string) => HostActor | null | undefined
  /** Whether a bound object is in the game's display tree. Once it has been, CRADL does not keep it alive, and its name finds it only while it is. */
  readonly isInGame?: (actor: HostActor) => boolean
  /** How long one of the actor's own clips is, for a direction that plays it once through. */
  readonly clipSeconds?: (actor: HostActor, clip: string) => number | undefined
}

export interface Game extends GameCallbacks<unknown> {
  /** False when the world is the install's own, and the host's actors are any objects or ids. */
  readonly sharesWorld: boolean
  /** @internal Takes away the stand-in of each object that the collector has freed. */
  readonly collected: FinalizationRegistry<Row>
}

/** What the features in use have brought. */
export interface Installed {
  readonly features: Feature[]
  readonly runners: Runner[]
  /** The cutscenes that were defined in code. */
  readonly scenes: Record<string, CutsceneDefinition>
  readonly systems: Record<Stage, ((core: Core) => void)[]>
  /** By the name that a recording has them under. */
  readonly actions: Record<string, (core: Core, ...args: never[]) => void>
}

/** A part of CRADL, or of your own, for `use`. It brings all of itself, and one that is never used is not shipped. */
export interface Feature<Api = unknown> {
  readonly name: string
  /** The features that are to be in use before it. */
  readonly needs?: readonly Feature[]
  /** They are listed in `cradl.components`, and those that are `saved` are in every save. A runner's need not be here. */
  readonly components?: readonly Component[]
  readonly runners?: readonly Runner[]
  /** Cutscenes for `play`, beside the pack's. */
  readonly scenes?: Readonly<Record<string, CutsceneDefinition & Record<string, unknown>>>
  /** By the stage of the tick in which they run, after the systems of features that came before. */
  readonly systems?: { readonly [Name in Stage]?: readonly ((core: Core) => void)[] }
  /** Verbs for the instance. They take effect in call order, never in the middle of a system. */
  readonly actions?: Readonly<Record<string, (core: Core, ...args: never[]) => void>>
  /** @internal The actions behind handles' methods, which are no verbs of the install. */
  readonly controls?: Feature['actions']
  readonly on?: FeatureHooks
  /** Runs once, and gives any fields, getters and methods to add to `cradl`, the instance. */
  install?(core: Core, cradl: object): object | undefined
  /** Never set. It carries the type of what `use` adds. */
  readonly api?: Api
}

/** The functions behind some actions: each takes the core first. */
export type ActionFunctions<Verbs> = {
  readonly [Name in keyof Verbs]: Verbs[Name] extends (...args: infer Args) => unknown
    ? (core: Core, ...args: Args) => void
    : never
}

/** What a feature does when something changes that it depends on. */
export interface FeatureHooks {
  /** The level is undefined when a save is restored that has none. */
  arrive?(core: Core, level: LevelDefinition | undefined): void
  loadout?(core: Core): void
  pilot?(core: Core): void
  language?(core: Core): void
  content?(core: Core): void
  /** A foreground scene that was watched or skipped is about to give the game back. */
  handBack?(core: Core, scene: number): void
  /** Brings the feature's components up to date with its side tables, or adds to an entity's saved data. */
  beforeSave?(core: Core): void
  save?(core: Core, entity: number, data: EntityData): void
  /** The saved entities are back, but for the scenes. `renamed` has the new names of files and cutscenes. */
  restore?(core: Core, renamed: Readonly<Record<string, string>>, cutscenes: readonly CutsceneNote[]): void
  /** True while it may yet find what a save's cutscene is now called. It then restores that scene itself. */
  seeks?(core: Core, cutscene: string): boolean
  dispose?(core: Core): void
}

/** Why a runner is to finish: it has reached its `end`, the player has chosen to `skip`, or is about to `leave` the level. */
export type Finish = 'end' | 'skip' | 'leave'

/**
 * What moves a scene on. Its state is one component, on the scene's entity or on one that another runner owns. The core
 * pauses, skips, saves, restores and ends it. A throw from any of these fails the scene, with that message.
 */
export interface Runner<State extends Row = Row, Definition extends object = object> {
  /** It plays the cutscenes whose definitions have this key. */
  readonly plays: string
  readonly component: Component<State>
  /** The exit of those that name none. Default: `cut`. */
  readonly exit?: 'fade' | 'cut'
  /** Gives its first state, and does nothing that the game could notice. A restore writes the saved state over it. */
  start(core: Core, definition: Definition, entity: number): Omit<State, 'entity'>
  /** Lets the scene's seconds pass, and gives how many it has left. Without it, the runner's own systems call `endRunner`. */
  update?(core: Core, state: State, seconds: number): number
  /** Has every effect happen that is still to come, once in a scene's life. It gives false if it must stop short, as at a choice. */
  finish(core: Core, state: State, why: Finish): boolean
  /** Asks for the scene's files with `need`, on each tick until it gives true. */
  load?(core: Core, scene: number, definition: Definition): boolean
  /** Drops what `load` made of the files. */
  unload?(core: Core, scene: number): void
  /** The files have come, and the scene is about to show. */
  park?(core: Core, state: State): void
  seek?(core: Core, state: State, seconds: number, fireSkipped: boolean): void
  /** True when a scene that is cut off now is to go on from here at its next play. */
  keepsPlace?(core: Core, state: State): boolean
  /** A sentence for the inspector. Default: its name and fields. */
  describe?(core: Core, state: State): string | undefined
}

/** The kinds of the game's code that the runtime calls and survives. */
export type Callback = 'listener' | 'poseOf' | 'rig' | 'release' | 'observer' | 'cleanUp'

/**
 * Something from outside that can change what an instance does, or a point in a tick. At `settled` the systems have run,
 * and the listeners not yet. A playhead that stopped for a cue's listeners goes on in a further `round` of the same tick,
 * and `delivered` follows the listeners of each.
 */
export type Fact =
  | { readonly kind: 'tick'; readonly seconds: number }
  | { readonly kind: 'settled' | 'round' }
  | { readonly kind: 'delivered'; readonly round: number }
  | { readonly kind: 'action'; readonly name: string; readonly args: unknown[]; readonly inTick: boolean }
  | { readonly kind: 'load'; readonly path: string; readonly load: Load<unknown> }
  | { readonly kind: 'throw'; readonly callback: Callback; readonly subject: string; readonly message: string }

export interface Letter {
  event: CradlEvent
  /** The scene that raised it. */
  readonly from: Playback | undefined
  /** True when its listeners had it before the end of the tick. It is then only listed in `events`. */
  heard: boolean
  /** Set for a sandboxed scene's event, which goes to this listener alone. */
  readonly audience?: Listener
}

export type Listener = (event: CradlEvent, playback: Playback | undefined) => void

/** The events on their way to the game, and who listens. */
export interface Mail {
  /** Raised, for the end of this round. */
  pending: Letter[]
  /** Those being published that no listener has had yet, last first. */
  undelivered: Letter[]
  /** What the last tick published. */
  readonly published: CradlEvent[]
  publishing: boolean
  readonly listeners: Map<string, Set<Listener>>
  readonly taps: Set<(fact: Fact) => void>
}

/** Keeps what the game calls from running in the middle of a system or an action. */
export interface Gate {
  busy: boolean
  readonly deferred: (() => void)[]
  /** How many deferred calls are running, one within another. */
  depth: number
  readonly cleanUps: Set<() => void>
  disposed: boolean
}
