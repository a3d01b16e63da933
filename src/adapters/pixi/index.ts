export type { PortraitCamera } from '../../rig/definition.js'
export type { EngineOptions } from '../host/engine-options.js'
export type { StageView } from '../host/stage-view.js'
export type { HostCamera } from './camera.js'
export type { ClipSource } from './clip-player.js'
export { createPixiCradl, type PixiCradl, type PixiCradlOptions } from './create-pixi-cradl.js'
export type { PixiRig } from './host-rig.js'
export type {
  PilotPreviewOptions,
  PixiPortraitOptions,
  PixiStageOptions,
  PixiViewOptions,
  PortraitSettings,
} from './options.js'
export { createPixiPortrait, type PixiPortrait } from './portrait/create-portrait.js'
export type { PortraitHit } from './portrait/hit-test.js'
export { createRigDisplay, type RigDisplay } from './rig-display.js'
export type { Animations } from './sprite-clips.js'
export { createPixiStage, type PixiStage } from './stage.js'
export { createPixiView, type PixiView } from './view.js'
