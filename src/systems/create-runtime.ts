import type { World } from 'bitecs'
import type { Loader } from '../assets/loader-port.js'
import type { ContentPack } from '../assets/pack.js'
import type { InputMap } from '../components/input.js'
import { DEFAULT_SETTINGS, type Settings } from '../components/settings.js'
import { createTables } from '../components/stores.js'
import { withSettings } from './configure.js'
import { DEFAULT_INPUT_MAP } from './input/default-map.js'
import { actionsOf } from './input/map.js'
import { locate } from './playback/cast.js'
import { setInCombat } from './portrait/route-reactions.js'
import type { PoseOf, Runtime } from './runtime.js'
import { createSingletons, mountSingletons } from './singletons.js'

export interface InstallOptions {
  readonly content: ContentPack
  readonly loader: Loader
  /** Where a host's entity stands. Cameras, the listener and the cockpit's sway need it. */
  readonly poseOf?: PoseOf
  readonly settings?: Partial<Settings>
  readonly inputMap?: InputMap
}

export function createRuntime(world: World, options: InstallOptions): Runtime {
  // Whatever can be refused comes before the first change to the world.
  const settings = withSettings(DEFAULT_SETTINGS, options.settings ?? {})
  const { player, screen, input, mixer, scene, preview } = createSingletons()
  input.map = options.inputMap ?? DEFAULT_INPUT_MAP
  input.actions = actionsOf(input.map)

  const runtime: Runtime = {
    world,
    content: options.content,
    loader: options.loader,
    hostPoseOf: options.poseOf,
    tables: createTables(world, () => setInCombat(runtime, false)),
    settings,
    player,
    screen,
    input,
    mixer,
    scene,
    preview,
    time: 0,
    delta: 0,
    playback: null,
    cast: new Map(),
    locate: (name) => locate(runtime, name),
    poseOfReported: false,
    pending: [],
    events: [],
    listeners: new Set(),
    watchers: new Set(),
    cleanUps: new Set(),
    publishing: false,
    disposed: false,
  }
  mountSingletons(runtime)
  return runtime
}
