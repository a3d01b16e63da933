export type { HostOptions } from './host.js'
export { type InvariantWatch, watchInvariants } from './invariants/watch.js'
export { type Recording, type RecordOptions, record } from './recorder.js'
export { runScenario } from './run-scenario.js'
export type { Scenario, TimedStep } from './scenario.js'
export type { LoadScript } from './scripted-load.js'
export {
  createScriptedLoader,
  type LoadScripts,
  type ScriptedLoader,
  type ScriptedLoaderOptions,
  type SequenceFiles,
} from './scripted-loader.js'
export type { ScriptedRig } from './scripted-rig.js'
export type { TraceStage } from './stage.js'
export type { ActionStepName, Step, StepName, WorldStepName } from './steps.js'
export { createTestGame, type TestGame, type TestGameOptions } from './test-game.js'
export { type TraceLine, type TracePlayback, traceLine } from './trace.js'
