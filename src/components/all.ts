import type { Mixer } from './ambience.js'
import type { Bookmark } from './bookmark.js'
import type { Binding, Cast, Override } from './cast.js'
import type { ComponentsOf, Row } from './define.js'
import type { AmbienceSuppression, Fade, FeedBlock, HudHold, InputSuppression, LoadingHold } from './holds.js'
import type { InputState } from './input.js'
import type { Owned } from './owned.js'
import type { ExitBlend, PlaybackRequest, PlaybackState, Preload, Wait } from './playback.js'
import type { Actor, Playback } from './playback-view.js'
import type { Player } from './player.js'
import type { Screen } from './screen.js'
import type { CueCursor, Playhead } from './timeline.js'

/** The components of every instance that a game may want to query. */
export type CoreComponents = ComponentsOf<{
  Owned: Owned
  Player: Player
  Screen: Screen
  InputState: InputState
  Mixer: Mixer

  PlaybackRequest: PlaybackRequest
  PlaybackState: PlaybackState
  Cast: Cast
  IntroPlayback: Playback
  Foreground: Playback
  QueuedCutscene: Playback
  ExitBlend: ExitBlend
  Playhead: Playhead
  CueCursor: CueCursor
  Wait: Wait
  Actor: Actor
  Preload: Preload
  Bookmark: Bookmark

  LoadingHold: LoadingHold
  InputSuppression: InputSuppression
  HudHold: HudHold
  AmbienceSuppression: AmbienceSuppression
  FeedBlock: FeedBlock
  Fade: Fade

  Pawn: Row
  VisualsApplied: Row
  Binding: Binding
  Override: Override
}>
