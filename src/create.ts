import type { World } from 'bitecs'
import { ensure } from './common/maps.js'
import type { CradlCore } from './cradl.js'
import { type EntryDefaults, FOR_CREATE_CRADL } from './defaults.js'
import { checkLive } from './systems/checks.js'
import { configure, setContent } from './systems/configure.js'
import type { Core, Fact, Feature, Listener } from './systems/core.js'
import { createCore, type InstallOptions } from './systems/create-core.js'
import { dispose } from './systems/dispose.js'
import { holds } from './systems/holds/feature.js'
import { input } from './systems/input/feature.js'
import { language } from './systems/language/feature.js'
import { levels } from './systems/level/feature.js'
import { undisturbed, whenFree } from './systems/perform.js'
import { player } from './systems/player/feature.js'
import { saving } from './systems/save/feature.js'
import { scenes } from './systems/scene/feature.js'
import { beginTick, publishEvents, runStage } from './systems/schedule.js'
import { stage } from './systems/stage/feature.js'
import { STAGES } from './systems/stages.js'
import { timelines } from './systems/timeline/feature.js'
import { use } from './systems/use.js'

export interface CreateOptions<HostActor> extends InstallOptions<HostActor> {
  /** A bitECS 0.4 world to share. The game's actors are then its entities. */
  readonly world?: World
}

const CORE = Symbol('cradl core')

/** What every install has. Within a stage of the tick, their systems run in this order. */
const BASICS: Feature = {
  name: 'basics',
  needs: [
    input,
    holds, // Before the scenes, so that a teardown lands on the first black tick.
    scenes, // Before all that a scene takes, so that its ending can still read that.
    stage,
    timelines,
    player,
    language,
    levels,
    saving,
  ],
  actions: { configure, setContent },
  install: viewOf,
}

/** Makes an instance for any game, whose actors are its own objects or ids. It has no feature until `use` adds one. */
export function createCradl<HostActor = unknown>(options: CreateOptions<HostActor> = {}): CradlCore<HostActor> {
  return createInstall('createCradl', options, FOR_CREATE_CRADL)
}

export function coreOf(cradl: object): Core {
  const core = (cradl as { [CORE]?: Core } | undefined)?.[CORE]
  if (!core) throw new Error('Expected what installCradl returned, not the world or a copy of it.')
  return core
}

export function createInstall<HostActor>(
  caller: string,
  options: CreateOptions<HostActor>,
  defaults: EntryDefaults,
  world = options?.world,
): CradlCore<HostActor> {
  checkOptions(caller, options, world)
  const core = createCore(world, withDefaults(options, defaults) as InstallOptions<unknown>)
  const cradl = {
    components: {},
    use(feature: Feature): object {
      undisturbed(core, () => use(core, cradl, feature))
      return cradl
    },
  }
  for (const feature of [BASICS, ...defaults.features]) cradl.use(feature)
  return Object.defineProperty(cradl, CORE, { value: core }) as CradlCore<HostActor>
}

export function withDefaults<Options extends Pick<InstallOptions, 'settings' | 'inputMap'>>(
  options: Options,
  defaults: EntryDefaults,
): Options {
  const given = Object.entries(options.settings ?? {}).filter(([, value]) => value !== undefined)
  return {
    ...options,
    settings: { ...defaults.settings, ...Object.fromEntries(given) },
    inputMap: options.inputMap ?? defaults.inputMap,
  }
}

function viewOf(core: Core): Partial<CradlCore> {
  const { session, mail, gate } = core
  const subscribe = <Item>(set: Set<Item>, item: Item): (() => void) => {
    checkLive(core)
    set.add(item)
    return () => void set.delete(item)
  }
  return {
    loader: core.loader,
    player: core.player,
    screen: core.screen,
    mixer: core.mixer,
    events: mail.published,
    get world() {
      return core.ecs.world
    },
    get content() {
      return core.content
    },
    get settings() {
      return core.settings
    },
    get time() {
      return session.time
    },
    get delta() {
      return session.delta
    },
    get handOff() {
      return session.handOff
    },
    get disposed() {
      return gate.disposed
    },
    tick(seconds) {
      beginTick(core, seconds)
      for (const name of STAGES) runStage(core, name)
      publishEvents(core)
    },
    on(type, listener) {
      const listeners = ensure(mail.listeners, type, () => new Set())
      // The same function may listen twice, and each is ended on its own.
      return subscribe<Listener>(listeners, (event, playback) => (listener as Listener)(event, playback))
    },
    tap: (watcher) => subscribe<(fact: Fact) => void>(mail.taps, watcher),
    onDispose: (cleanUp) => subscribe(gate.cleanUps, cleanUp),
    dispose: () => whenFree(core, () => dispose(core)),
  }
}

function checkOptions(caller: string, options: object, world: unknown): void {
  const { content, loader } = (options ?? {}) as Partial<CreateOptions<unknown>>
  if (options instanceof Promise) throw new Error(`${caller} was given a promise: await the pack first.`)
  if (world !== undefined && !(Symbol.for('bitecs_internal') in Object(world))) {
    throw new Error(
      'CRADL shares a world from createWorld() of bitECS 0.4. For a 0.3 world, call createCradl with no world and give it your entities as actors, or upgrade: npm install bitecs@0.4',
    )
  }
  if (content !== undefined && !content?.levels) {
    throw new Error(`${caller} needs \`content\`: a pack with \`levels\`, such as loadPack of "cradl/content" gives.`)
  }
  if (!loader && (content?.cutscenes || Object.values(content?.levels ?? {}).some(({ intro }) => intro)))
    throw new Error(`${caller} needs a \`loader\`: see loadPack of "cradl/content", or "cradl/testing" for tests.`)
}
