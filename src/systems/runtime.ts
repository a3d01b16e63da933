import type { World } from 'bitecs'
import type { Load, Loader } from '../assets/loader-port.js'
import type { ContentPack } from '../assets/pack.js'
import type { Mixer } from '../components/ambience.js'
import type { CradlEvent } from '../components/events.js'
import type { InputState } from '../components/input.js'
import type { IntroPlayback } from '../components/playback.js'
import type { Player } from '../components/player.js'
import type { PreviewReadiness, PreviewScene } from '../components/preview.js'
import type { Screen } from '../components/screen.js'
import type { Settings } from '../components/settings.js'
import type { Tables } from '../components/stores.js'
import type { Locate, Point } from '../sequence/types.js'
import type { Actions } from './action-types.js'

export type PoseOf = (entity: number) => Point | undefined

/** The kinds of host code that the runtime calls and survives. */
export type Callback = 'listener' | 'poseOf' | 'rig' | 'release' | 'observer' | 'cleanUp'

/** Something from outside that can change what an install does, or `settled`: the systems have run, the listeners not yet. */
export type Fact =
  | { readonly kind: 'tick'; readonly seconds: number }
  | { readonly kind: 'settled'; readonly events: readonly CradlEvent[] }
  | { readonly kind: 'action'; readonly name: keyof Actions; readonly args: unknown[]; readonly inTick: boolean }
  | { readonly kind: 'load'; readonly path: string; readonly load: Load<unknown> }
  | { readonly kind: 'throw'; readonly callback: Callback; readonly subject: string; readonly message: string }

export interface Listener {
  readonly type: CradlEvent['type']
  readonly hear: (event: CradlEvent) => void
}

/** The components that stand once, on the local player's entity. */
export interface Singletons {
  readonly player: Player
  readonly screen: Screen
  readonly input: InputState
  readonly mixer: Mixer
  readonly scene: PreviewScene
  readonly preview: PreviewReadiness
}

/** What every system is handed. */
export interface Runtime extends Singletons {
  readonly world: World
  readonly content: ContentPack
  readonly loader: Loader
  readonly hostPoseOf: PoseOf | undefined
  readonly tables: Tables
  settings: Settings
  time: number
  delta: number
  /** Outlives its entity, so that a playback which a host removed is still torn down. */
  playback: IntroPlayback | null
  /** The first entity under each binding name. */
  readonly cast: Map<string, number>
  readonly locate: Locate
  poseOfReported: boolean
  /** Raised and not yet published. */
  readonly pending: CradlEvent[]
  readonly events: CradlEvent[]
  readonly listeners: Set<Listener>
  readonly watchers: Set<(fact: Fact) => void>
  readonly cleanUps: Set<() => void>
  publishing: boolean
  disposed: boolean
}

export function pawnOf({ tables }: Runtime): number | null {
  return tables.Pawn.rows.length === 0 ? null : tables.Pawn.rows[0].entity
}
