export type { Load, Loader, Media, MediaKind, MediaProvider } from './assets/loader-port.js'
export type {
  AmbienceDefinition,
  ContentPack,
  LevelDefinition,
  LoadoutDefinition,
  PilotDefinition,
} from './assets/pack.js'
export { Tags } from './common/tags.js'
export type { VolumeChannel } from './components/ambience.js'
export type { CradlEvent, EventOf } from './components/events.js'
export type { ActionBinding, InputMap } from './components/input.js'
export type { Outcome, Phase } from './components/playback.js'
export type { Settings } from './components/settings.js'
export type { Components } from './components/stores.js'
export type { Cradl } from './cradl.js'
export { installCradl, type System, systems } from './install.js'
export type { Reaction, Rig, RigRole } from './rig/port.js'
export type { BindingPose, CameraPose, Point, PropertyValue, Sequence, Subtitle } from './sequence/types.js'
export type { Actions, FadeOptions, HoldOptions, Route } from './systems/action-types.js'
export type { InstallOptions } from './systems/create-runtime.js'
export { DEFAULT_INPUT_MAP } from './systems/input/default-map.js'
export type { Input } from './systems/input/view.js'
