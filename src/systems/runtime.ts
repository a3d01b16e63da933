import type { World } from 'bitecs'
import type { Load, Loader } from '../assets/loader-port.js'
import type { ContentPack, LevelDefinition } from '../assets/pack.js'
import type { Mixer } from '../components/ambience.js'
import type { CradlEvent } from '../components/events.js'
import type { InputState } from '../components/input.js'
import type { Owner } from '../components/playback.js'
import type { Playback } from '../components/playback-view.js'
import type { Player } from '../components/player.js'
import type { Screen } from '../components/screen.js'
import type { Session } from '../components/session.js'
import type { Settings } from '../components/settings.js'
import type { CoreRows, TablesOf } from '../components/stores.js'
import type { Row, Table } from '../components/table.js'
import type { EntityData } from '../components/walk.js'
import type { BindingPose, CameraPose, Place } from '../sequence/types.js'
import type { Layer, PlaybackEntry, SceneAssets } from './playback/entry.js'
import type { Check } from './save/fields.js'

export type PoseOf<HostActor = number> = (actor: HostActor) => Place | undefined

/** The host's own camera, whatever a playback shows. Zoom is 1 and roll 0 unless given. */
export type CameraOf = () => (Pick<CameraPose, 'x' | 'y'> & Partial<CameraPose>) | undefined

/** The kinds of host code that the runtime calls and survives. */
export type Callback = 'listener' | 'poseOf' | 'rig' | 'release' | 'observer' | 'cleanUp'

/**
 * Something from outside that can change what an install does, or a point in a tick. At `settled` the systems have run,
 * and the listeners not yet. A playhead that stopped for a cue's listeners goes on in a further `round` of the same tick,
 * and `delivered` follows the listeners of each.
 */
export type Fact =
  | { readonly kind: 'tick'; readonly seconds: number }
  | { readonly kind: 'settled'; readonly events: readonly CradlEvent[] }
  | { readonly kind: 'round'; readonly events: readonly CradlEvent[] }
  | { readonly kind: 'delivered'; readonly round: number }
  | { readonly kind: 'action'; readonly name: string; readonly args: unknown[]; readonly inTick: boolean }
  | { readonly kind: 'load'; readonly path: string; readonly load: Load<unknown> }
  | { readonly kind: 'throw'; readonly callback: Callback; readonly subject: string; readonly message: string }

export interface Listener {
  readonly type: CradlEvent['type']
  readonly callback: (event: CradlEvent, playback: Playback | undefined) => void
}

/** What a feature does when the core changes something that it depends on. */
export interface FeatureHooks {
  /** The level is undefined when a save is restored that has none. */
  onArrive?(level: LevelDefinition | undefined): void
  onPawnLost?(): void
  onLoadout?(): void
  onPilot?(): void
  onLanguage?(): void
  onContent?(): void
  /** Brings the feature's components up to date with its side tables. */
  beforeSave?(): void
  /** Is given the saved entities that are neither the player nor a playback. */
  onRestore?(entities: readonly EntityData[]): void
  onDispose?(): void
}

/** What a playback asks of the feature that tells stories. */
export interface Storyteller {
  /** Starts loading the story if need be. The load is the feature's to release. */
  load(assets: SceneAssets, path: string): Load<unknown>
  /** Why a playback whose stories have loaded cannot begin or resume, if it cannot. */
  whyUnplayable(entry: PlaybackEntry): string | undefined
  /** Runs the conversation at the playback's wait ahead, and ends the wait unless a choice stops it. */
  skipAhead(entry: PlaybackEntry): void
  /** Drops the playback's conversation, if it has one. */
  leave(entry: PlaybackEntry): void
}

/** The playbacks' values on one entity. */
export interface Driven<HostActor = unknown> {
  readonly actor: HostActor
  /** All of its playbacks' values, merged. */
  values: BindingPose
  /** @internal */
  readonly entity: number
  /** @internal The winner first. */
  readonly layers: Layer[]
}

/** Where the host's actors are objects or ids of its own, the entities that stand in for them. */
export interface StandIns {
  readonly entities: Map<unknown, number>
  readonly actors: Map<number, unknown>
}

/** The components that stand once, on the local player's entity. */
export interface Singletons {
  readonly session: Session
  readonly player: Player
  readonly screen: Screen
  readonly input: InputState
  readonly mixer: Mixer
}

/** What is not plain data, and indexes that the components decide. */
export interface SideTables {
  /** By entity. */
  readonly entries: (PlaybackEntry | undefined)[]
  readonly bySerial: Map<number, PlaybackEntry>
  readonly byIdentity: Map<string, PlaybackEntry>
  /** Outlives its entity, so that a playback which a host removed is still torn down. */
  foreground: PlaybackEntry | null
  /** The playbacks that a host has removed, or taken a component from. */
  readonly orphans: Set<PlaybackEntry>
  /** The playbacks whose last pose has a camera, a subtitle, bars or a fade. */
  readonly onScreen: PlaybackEntry[]
  /** By cutscene id. */
  readonly preloads: Map<string, SceneAssets>
  /** By the owner's serial. */
  readonly owned: Map<number, Owner[]>
  /** The host's entities, by the name that they are bound under. */
  readonly named: Map<string, Set<number>>
  /** True when a binding or the pawn has changed since the playbacks were cast. */
  castStale: boolean
  /** By entity. */
  readonly driven: (Driven | undefined)[]
  readonly drivenHosts: Driven[]
  /** Changes with any entity's layers. */
  layersRevision: number
  /** The playback that raised an event. */
  readonly sources: WeakMap<CradlEvent, PlaybackEntry>
  readonly standIns: StandIns | null
  /** By entity. */
  readonly onGone: Map<number, Set<() => void>>
  readonly listeners: Set<Listener>
  cueListeners: number
  readonly watchers: Set<(fact: Fact) => void>
  readonly cleanUps: Set<() => void>
}

export type RuntimeSystem = (runtime: Runtime) => void

/** What every system is handed. */
export interface Runtime extends Singletons, SideTables {
  world: World
  content: ContentPack
  readonly loader: Loader
  readonly hostPoseOf: PoseOf<unknown> | undefined
  readonly hostCameraOf: CameraOf | undefined
  readonly findActor: ((name: string) => unknown) | undefined
  readonly tables: TablesOf<CoreRows>
  /** The same, and the features' too. */
  readonly tableList: Table<Row>[]
  /** On no entity, and known to no host. A world that does not know it has been reset. */
  readonly marker: Table<Row>
  readonly singletons: [Table<Row>, Row][]
  readonly hooks: FeatureHooks[]
  /** The install's actions, as the host calls them. */
  readonly verbs: Record<string, (...args: unknown[]) => unknown>
  readonly saved: Record<string, Readonly<Record<string, Check | null>>>
  /** For a saved component that a restore adds to a playback: the fields that are not saved. */
  readonly unsaved: Record<string, object | undefined>
  storyteller: Storyteller | null
  /** By name, and then those that are installed, in the order of a tick and of a further round. */
  readonly systems: Record<string, RuntimeSystem | undefined>
  tickOrder: RuntimeSystem[]
  idleOrder: RuntimeSystem[]
  roundOrder: RuntimeSystem[]
  /** The session's, to hand. */
  settings: Settings
  /** This tick's length, which is 0 in a further round. */
  delta: number
  round: number
  /** True when the tick needs a further round. */
  unsettled: boolean
  /** What the last tick published. */
  readonly events: CradlEvent[]
  /** Those of the events being published that no listener has had yet, last first. */
  readonly undelivered: CradlEvent[]
  /** True while a system or an action runs. What the host calls meanwhile waits in `deferred`. */
  busy: boolean
  readonly deferred: (() => void)[]
  publishing: boolean
  disposed: boolean
}

export function pawnOf({ tables }: Runtime): number | null {
  return tables.Pawn.rows.length === 0 ? null : tables.Pawn.rows[0].entity
}

export function entryAt({ entries }: Runtime, { entity }: Row): PlaybackEntry {
  return entries[entity] as PlaybackEntry
}
