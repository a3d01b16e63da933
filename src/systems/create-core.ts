import { createWorld, type World } from 'bitecs'
import { loaderWithoutPack } from '../assets/loader/no-pack.js'
import type { Loader } from '../assets/loader-port.js'
import type { ContentPack } from '../assets/pack.js'
import { Mixer } from '../components/ambience.js'
import type { Row } from '../components/define.js'
import { type InputMap, InputState } from '../components/input.js'
import { Player } from '../components/player.js'
import { Screen } from '../components/screen.js'
import { Session } from '../components/session.js'
import { DEFAULT_SETTINGS, type Settings } from '../components/settings.js'
import { withSettings } from './configure.js'
import type { Core, GameCallbacks, Installed } from './core.js'
import { DEFAULT_INPUT_MAP } from './input/default-map.js'
import { actionsOf } from './input/map.js'
import { undisturbed, whenFree } from './perform.js'
import { reportThrow } from './report.js'
import { STAGES } from './stages.js'
import { forgetEntity } from './world/actors.js'
import { Ecs } from './world/ecs.js'

export interface InstallOptions<HostActor = number> extends GameCallbacks<HostActor> {
  /** Default: an empty pack, which will do for scripts. */
  readonly content?: ContentPack
  /** Default: one that loads only sounds and pictures, relative to the page. */
  readonly loader?: Loader
  readonly settings?: Partial<Settings>
  readonly inputMap?: InputMap
}

/** Makes the local player's entity, and no feature. With no world, the core makes one of its own. */
export function createCore(world: World | undefined, options: InstallOptions<unknown>): Core {
  const { content = { version: 1, levels: {} }, loader = loaderWithoutPack() } = options
  const { poseOf, cameraOf, findActor, isInGame, clipSeconds, inputMap = DEFAULT_INPUT_MAP } = options
  // Whatever can be refused comes before the first change to the world.
  const settings = withSettings(DEFAULT_SETTINGS, options.settings ?? {})
  const actions = actionsOf(inputMap)
  const ecs = new Ecs(world ?? createWorld(), {
    get core() {
      return core
    },
    observerThrew: (subject, error) => reportThrow(core, 'observer', subject, error),
  })
  const entity = ecs.spawn(null, true)
  const systems = Object.fromEntries(STAGES.map((stage) => [stage, []])) as unknown as Installed['systems']
  const collected = new FinalizationRegistry<Row>((standIn) =>
    whenFree(core, () => undisturbed(core, () => forgetEntity(core, standIn.entity))),
  )
  const core: Core = {
    ecs,
    content,
    loader,
    settings,
    game: { poseOf, cameraOf, findActor, isInGame, clipSeconds, sharesWorld: world !== undefined, collected },
    session: {
      entity,
      time: 0,
      delta: 0,
      round: 0,
      unsettled: false,
      serial: 0,
      castStale: false,
      handOff: null,
    },
    player: newPlayer(entity),
    screen: newScreen(entity),
    input: newInput(entity, inputMap, actions),
    mixer: newMixer(entity),
    installed: { features: [], runners: [], scenes: {}, systems, actions: {} },
    mail: { pending: [], undelivered: [], published: [], publishing: false, listeners: new Map(), taps: new Set() },
    gate: { busy: false, deferred: [], depth: 0, cleanUps: new Set(), disposed: false },
  }
  ecs.add(Session, core.session)
  ecs.add(Player, core.player)
  ecs.add(Screen, core.screen)
  ecs.add(InputState, core.input)
  ecs.add(Mixer, core.mixer)
  return core
}

function newPlayer(entity: number): Player {
  const unchosen = { loadout: null, pilot: null, language: null, level: null }
  return {
    entity,
    alive: true,
    inCombat: false,
    ...unchosen,
    visited: new Set(),
    seen: new Set(),
    completed: new Set(),
  }
}

function newScreen(entity: number): Screen {
  return {
    entity,
    loading: false,
    loadingFor: 0,
    progress: 1,
    protected: false,
    graceLeft: 0,
    fade: 0,
    hud: true,
    pawnVisible: false,
    letterbox: 0,
    subtitle: null,
    subtitles: [],
    camera: null,
  }
}

function newInput(entity: number, map: InputMap, actions: InputState['actions']): InputState {
  return {
    entity,
    map,
    builtIn: {},
    runs: new Map(),
    actions,
    controls: [],
    context: 'gameplay',
    mapped: 'gameplay',
    own: null,
    system: true,
    device: null,
    skipHeld: 0,
    moveTarget: null,
    move: { x: 0, y: 0 },
  }
}

function newMixer(entity: number): Mixer {
  return {
    entity,
    volume: { main: 1, music: 1, sfx: 1 },
    muted: { main: false, music: false, sfx: false },
    gain: { music: 1, sfx: 1 },
    listener: { x: 0, y: 0 },
  }
}
