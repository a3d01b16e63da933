export { checkScenes } from './check/check.js'
export type { CheckOptions, Finding } from './check/game.js'
export { watchInvariants } from './invariants/watch.js'
export { type Recording, record } from './recorder.js'
export { runScenario } from './run-scenario.js'
export type { Scenario } from './scenario.js'
export type { LoadScript } from './scripted-load.js'
export {
  createScriptedLoader,
  type ScriptedLoader,
} from './scripted-loader.js'
export type { ScriptedRig } from './scripted-rig.js'
export type { Step } from './steps.js'
export { createTestGame, type TestGame, type TestGameOptions } from './test-game.js'
export { type TraceLine, traceLine } from './trace.js'
