import { createWorld, type World } from 'bitecs'
import type { Loader } from '../assets/loader-port.js'
import type { ContentPack } from '../assets/pack.js'
import type { InputMap } from '../components/input.js'
import { DEFAULT_SETTINGS, type Settings } from '../components/settings.js'
import { CORE_TABLES, type CoreRows, createTables } from '../components/stores.js'
import { Table } from '../components/table.js'
import { withSettings } from './configure.js'
import { DEFAULT_INPUT_MAP } from './input/default-map.js'
import { readSkip } from './input/read-skip.js'
import { resolveInput } from './input/resolve-input.js'
import { advanceFades } from './level/advance-fades.js'
import { deriveScreen } from './level/derive-screen.js'
import { updateLoadingScreen } from './level/update-loading-screen.js'
import { advancePlayheads } from './playback/advance-playheads.js'
import { advanceBlends } from './playback/exit.js'
import { finishPlaybacks } from './playback/finish-playbacks.js'
import { loadAhead } from './playback/load-ahead.js'
import { posePlaybacks } from './playback/pose-playbacks.js'
import { preparePlaybacks } from './playback/prepare-playbacks.js'
import { timeWaits } from './playback/waits.js'
import type { CameraOf, PoseOf, Runtime, SideTables } from './runtime.js'
import { CORE_SAVED } from './save/core-fields.js'
import { addSystems } from './schedule.js'
import { createSingletons } from './singletons.js'
import { addSingleton, syncWorld } from './world/sync-world.js'
import { watchLosses } from './world/watch-losses.js'

export interface InstallOptions<HostActor = number> {
  readonly content: ContentPack
  readonly loader: Loader
  /** Where a host's actor stands. Cameras, marks, blends, the listener and the cockpit's sway need it. */
  readonly poseOf?: PoseOf<HostActor>
  /** The host's own camera. Blends to and from it need this. */
  readonly cameraOf?: CameraOf
  /** Is asked, as a playback begins, for each binding that nothing is bound as. */
  readonly findActor?: (name: string) => HostActor | null | undefined
  readonly settings?: Partial<Settings>
  readonly inputMap?: InputMap
}

/** With no world, the runtime makes one of its own, and the host's actors are any objects or ids. */
export function createRuntime(
  shared: World | undefined,
  options: InstallOptions<unknown>,
  defaults: Partial<Settings>,
): Runtime {
  // Whatever can be refused comes before the first change to the world.
  const settings = withSettings({ ...DEFAULT_SETTINGS, ...defaults }, options.settings ?? {})
  const singletons = createSingletons(settings, options.inputMap ?? DEFAULT_INPUT_MAP)
  const world = shared ?? createWorld()
  const tables = createTables<CoreRows>(world, CORE_TABLES)
  const runtime: Runtime = {
    world,
    content: options.content,
    loader: options.loader,
    hostPoseOf: options.poseOf,
    hostCameraOf: options.cameraOf,
    findActor: options.findActor,
    tables,
    tableList: Object.values(tables),
    marker: new Table(world, 'Marker'),
    singletons: [],
    hooks: [],
    verbs: {},
    saved: { ...CORE_SAVED },
    unsaved: {},
    storyteller: null,
    systems: {},
    tickOrder: [],
    idleOrder: [],
    roundOrder: [],
    settings,
    delta: 0,
    round: 0,
    unsettled: false,
    events: [],
    undelivered: [],
    busy: false,
    deferred: [],
    publishing: false,
    disposed: false,
    ...singletons,
    ...createSideTables(shared === undefined),
  }
  watchLosses(runtime)
  addSingleton(runtime, tables.Session, runtime.session)
  addSingleton(runtime, tables.Player, runtime.player)
  addSingleton(runtime, tables.Screen, runtime.screen)
  addSingleton(runtime, tables.InputState, runtime.input)
  addSingleton(runtime, tables.Mixer, runtime.mixer)
  syncWorld(runtime)
  // The names with "Intro" in them are released ones. Those systems serve every playback.
  addSystems(runtime, {
    readSkip,
    loadAhead,
    prepareIntro: preparePlaybacks,
    updateLoadingScreen,
    timeWaits,
    playIntro: advancePlayheads,
    advanceFades,
    advanceBlends,
    finishIntro: finishPlaybacks,
    poseIntro: posePlaybacks,
    deriveScreen,
    resolveInput,
  })
  return runtime
}

function createSideTables(hasStandIns: boolean): SideTables {
  return {
    entries: [],
    bySerial: new Map(),
    byIdentity: new Map(),
    foreground: null,
    orphans: new Set(),
    onScreen: [],
    preloads: new Map(),
    owned: new Map(),
    named: new Map(),
    castStale: false,
    driven: [],
    drivenHosts: [],
    layersRevision: 0,
    sources: new WeakMap(),
    standIns: hasStandIns ? { entities: new Map(), actors: new Map() } : null,
    onGone: new Map(),
    listeners: new Set(),
    cueListeners: 0,
    watchers: new Set(),
    cleanUps: new Set(),
  }
}
