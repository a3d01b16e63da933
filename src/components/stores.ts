import type { World } from 'bitecs'
import type { AmbienceSource, Mixer, SuppressionCount } from './ambience.js'
import type { AmbienceSuppression, Fade, FeedBlock, HudHold, InputSuppression, LoadingHold } from './holds.js'
import type { InputState } from './input.js'
import type { Actor, Binding, IntroPlayback, Override, QueuedCutscene } from './playback.js'
import type { Player } from './player.js'
import type { PreviewReadiness, PreviewScene } from './preview.js'
import type { Screen } from './screen.js'
import { type Component, createTable, type Row, type Table } from './table.js'

interface Rows {
  /** On every entity that the install made, so that a host's queries can leave them out. */
  Owned: Row
  Player: Player
  Screen: Screen
  InputState: InputState
  Mixer: Mixer
  PreviewScene: PreviewScene
  PreviewReadiness: PreviewReadiness
  IntroPlayback: IntroPlayback
  QueuedCutscene: QueuedCutscene
  Actor: Actor
  LoadingHold: LoadingHold
  InputSuppression: InputSuppression
  HudHold: HudHold
  AmbienceSuppression: AmbienceSuppression
  FeedBlock: FeedBlock
  Fade: Fade
  AmbienceSource: AmbienceSource
  SuppressionCount: SuppressionCount
  /** This and the next three go on the host's entities. */
  Pawn: Row
  VisualsApplied: Row
  Binding: Binding
  Override: Override
}

export type Tables = { readonly [Name in keyof Rows]: Table<Rows[Name]> }

/** An install's components. Query them, and read `Component[entity]`; only actions write them. */
export type Components = { readonly [Name in keyof Rows]: Component<Readonly<Rows[Name]>> }

/** Stores are made for each install, because two worlds issue the same entity ids. */
export function createTables(world: World, onPawnLost: () => void): Tables {
  return {
    Owned: createTable(world),
    Player: createTable(world),
    Screen: createTable(world),
    InputState: createTable(world),
    Mixer: createTable(world),
    PreviewScene: createTable(world),
    PreviewReadiness: createTable(world),
    IntroPlayback: createTable(world),
    QueuedCutscene: createTable(world),
    Actor: createTable(world),
    LoadingHold: createTable(world),
    InputSuppression: createTable(world),
    HudHold: createTable(world),
    AmbienceSuppression: createTable(world),
    FeedBlock: createTable(world),
    Fade: createTable(world),
    AmbienceSource: createTable(world),
    SuppressionCount: createTable(world),
    Pawn: createTable(world, onPawnLost),
    VisualsApplied: createTable(world),
    Binding: createTable(world),
    Override: createTable(world),
  }
}

export function componentsOf(tables: Tables): Components {
  return Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, table.component])) as Components
}
