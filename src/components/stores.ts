import type { World } from 'bitecs'
import type { AmbienceSource, Mixer, SuppressionCount } from './ambience.js'
import type { AmbienceSuppression, Fade, FeedBlock, HudHold, InputSuppression, LoadingHold } from './holds.js'
import type { InputState } from './input.js'
import type {
  Binding,
  Cast,
  CueCursor,
  ExitBlend,
  Owner,
  PlaybackRequest,
  PlaybackState,
  Playhead,
  Preload,
  Role,
  Wait,
} from './playback.js'
import type { Actor, Override, Playback } from './playback-view.js'
import type { Player } from './player.js'
import type { PreviewReadiness, PreviewScene } from './preview.js'
import type { Screen } from './screen.js'
import type { Session } from './session.js'
import { type Component, type Row, Table } from './table.js'

/** The data of each component that every install has. */
export interface CoreRows {
  /** On every entity that the install made, so that a host's queries can leave them out. */
  Owned: Row
  Session: Session
  Player: Player
  Screen: Screen
  InputState: InputState
  Mixer: Mixer

  PlaybackRequest: PlaybackRequest
  PlaybackState: PlaybackState
  Playhead: Playhead
  CueCursor: CueCursor
  Cast: Cast
  /** While it waits and loads. */
  PlaybackLoad: Row
  /** From parking to the teardown. */
  Staged: Row
  Wait: Wait
  ExitBlend: ExitBlend
  /** While its subtitles load in another language. */
  Retranslating: Row
  /** Once its outcome is settled. */
  Ending: Row
  /** This and the next two mark a playback, and give its handle: any that has begun, the foreground one, and those in line. */
  Playback: Playback
  IntroPlayback: Playback
  QueuedCutscene: Playback
  Owner: Owner
  Actor: Actor
  Preload: Preload

  LoadingHold: LoadingHold
  InputSuppression: InputSuppression
  HudHold: HudHold
  AmbienceSuppression: AmbienceSuppression
  FeedBlock: FeedBlock
  Fade: Fade

  /** This and the rest go on the host's entities. */
  Pawn: Row
  VisualsApplied: Row
  Binding: Binding
  Role: Role
  Override: Override
  Watched: Row
}

export interface AmbienceRows {
  AmbienceSource: AmbienceSource
  SuppressionCount: SuppressionCount
}

export interface PortraitRows {
  PreviewScene: PreviewScene
  PreviewReadiness: PreviewReadiness
}

export type TablesOf<Rows> = { readonly [Name in keyof Rows]: Table<Rows[Name] & Row> }

/** Query them, and read `Component[entity]`; only actions write them. */
export type ComponentsOf<Rows> = { readonly [Name in keyof Rows]: Component<Readonly<Rows[Name]>> }

/** The components of `installCradl`. */
export type Components = ComponentsOf<CoreRows & AmbienceRows & PortraitRows>

export const HOST_TABLES = ['Pawn', 'VisualsApplied', 'Binding', 'Role', 'Override', 'Watched'] as const

/** Owned comes first, so that its observer is the first to see an entity go. */
export const CORE_TABLES = [
  ...(['Owned', 'Session', 'Player', 'Screen', 'InputState', 'Mixer'] as const),
  ...(['PlaybackRequest', 'PlaybackState', 'Playhead', 'CueCursor', 'Cast', 'PlaybackLoad', 'Staged'] as const),
  ...(['Wait', 'ExitBlend', 'Retranslating', 'Ending', 'Playback', 'IntroPlayback', 'QueuedCutscene'] as const),
  ...(['Owner', 'Actor', 'Preload'] as const),
  ...(['LoadingHold', 'InputSuppression', 'HudHold', 'AmbienceSuppression', 'FeedBlock', 'Fade'] as const),
  ...HOST_TABLES,
]

/** Stores are made for each install, because two worlds issue the same entity ids. */
export function createTables<Rows>(world: World, names: readonly (keyof Rows & string)[]): TablesOf<Rows> {
  // Defined, since V8 turns an object that is assigned this many computed keys into a slow dictionary.
  const fields = names.map((name) => [name, { value: new Table(world, name), enumerable: true }])
  return Object.defineProperties({}, Object.fromEntries(fields)) as TablesOf<Rows>
}
