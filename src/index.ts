export type { Load, Loader, Media, MediaKind, MediaLease, MediaProvider, OnProgress } from './assets/loader-port.js'
export type * from './assets/pack.js'
export type * from './assets/story/port.js'
export { Tags } from './common/tags.js'
export type * from './components/ambience.js'
export type * from './components/conversation.js'
export type * from './components/events.js'
export type * from './components/holds.js'
export type { ActionBinding, InputMap, InputState } from './components/input.js'
export type {
  Binding,
  Cast,
  CastRole,
  CueCursor,
  ExitBlend,
  Outcome,
  Owner,
  Phase,
  PlaybackRequest,
  PlaybackState,
  Playhead,
  Preload,
  Role,
  Wait,
} from './components/playback.js'
export type * from './components/playback-view.js'
export type { Player } from './components/player.js'
export type * from './components/preview.js'
export type { Screen } from './components/screen.js'
export type { Session } from './components/session.js'
export type { Settings } from './components/settings.js'
export type { AmbienceRows, Components, ComponentsOf, CoreRows, PortraitRows } from './components/stores.js'
export type { Component, Row } from './components/table.js'
export type * from './cradl.js'
export { type CreateOptions, createCradl } from './create.js'
export { installCradl, type System, systems } from './install.js'
export type * from './rig/port.js'
export type * from './sequence/types.js'
export type * from './systems/ambience/api.js'
export { ambience } from './systems/ambience/feature.js'
export type * from './systems/conversation/api.js'
export { CONVERSATION_INPUT } from './systems/conversation/default-controls.js'
export { conversations } from './systems/conversation/feature.js'
export type * from './systems/core-actions.js'
export type { InstallOptions } from './systems/create-runtime.js'
export type { Feature } from './systems/feature.js'
export { DEFAULT_INPUT_MAP } from './systems/input/default-map.js'
export type { Input } from './systems/input/view.js'
export type { NumberArray } from './systems/playback/copy-overrides.js'
export type * from './systems/portrait/api.js'
export { portrait } from './systems/portrait/feature.js'
export type { Callback, CameraOf, Driven, Fact, PoseOf } from './systems/runtime.js'
export type { SaveData } from './systems/save/save.js'
