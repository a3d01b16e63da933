export type { Load, Loader, Media, MediaProvider } from './assets/loader-port.js'
export type { AmbienceDefinition, ContentPack, CutsceneDefinition, LevelDefinition } from './assets/pack.js'
export type { Story, StoryEngine, StoryHost, StoryLine, StoryScript } from './assets/story/port.js'
export type { Span, TextStyle } from './common/markup.js'
export { Tags } from './common/tags.js'
export type { AmbienceSource, VolumeChannel } from './components/ambience.js'
export type { BacklogEntry, ChoiceTimer, Dialogue } from './components/conversation.js'
export { type Component, defineComponent, type Row } from './components/define.js'
export type { CradlEvent, EventOf } from './components/events.js'
export type { InputMap } from './components/input.js'
export type { Outcome, Phase } from './components/playback.js'
export type { Actor, Playback } from './components/playback-view.js'
export type { Screen, ShownSubtitle } from './components/screen.js'
export type { Settings } from './components/settings.js'
export type { Cradl, CradlCore } from './cradl.js'
export { type CreateOptions, createCradl } from './create.js'
export { installCradl, systems } from './install.js'
export type { Reaction, Rig, RigRole } from './rig/port.js'
export type {
  BindingPose,
  CameraPose,
  Place,
  Point,
  PropertyValue,
  Sequence,
  SequencePose,
  Subtitle,
} from './sequence/types.js'
export type { AmbienceApi } from './systems/ambience/api.js'
export { ambience } from './systems/ambience/feature.js'
export type { Core, Feature, Runner } from './systems/core.js'
export type { HoldHandle, HoldRequest, PlayOptions, Route } from './systems/core-actions.js'
export type { InstallOptions } from './systems/create-core.js'
export { CONVERSATION_INPUT } from './systems/dialogue/default-controls.js'
export type { CommandCall } from './systems/directions/api.js'
export { DEFAULT_INPUT_MAP } from './systems/input/default-map.js'
export type { Input } from './systems/input/view.js'
export type { PortraitApi } from './systems/portrait/api.js'
export { portrait } from './systems/portrait/feature.js'
export type { SaveData } from './systems/save/format.js'
export { raise } from './systems/scene/ticket.js'
export type { Scene, Script, ScriptOptions, ScriptsApi, Steps } from './systems/scripts/api.js'
export { scripts } from './systems/scripts/feature.js'
export type { ConversationsApi, StoryHandle } from './systems/story/api.js'
export { conversations } from './systems/story/feature.js'
