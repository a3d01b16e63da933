import type { World } from 'bitecs'
import type { Playback } from './components/playback-view.js'
import type { Settings } from './components/settings.js'
import type { CradlCore, HoldHandle } from './cradl.js'
import { coreActions } from './systems/actions.js'
import { beginTick } from './systems/begin-tick.js'
import { checkLive } from './systems/checks.js'
import type { CoreActions, HoldRequest } from './systems/core-actions.js'
import { createRuntime, type InstallOptions } from './systems/create-runtime.js'
import { dispose } from './systems/dispose.js'
import type { Feature, FeatureParts } from './systems/feature.js'
import { takeHolds } from './systems/holds.js'
import { viewInput } from './systems/input/view.js'
import { poseOfActor } from './systems/pawn/pose-of.js'
import { watch } from './systems/pawn/watch.js'
import { perform } from './systems/perform.js'
import { createOverrideCopier } from './systems/playback/copy-overrides.js'
import type { PlaybackEntry } from './systems/playback/entry.js'
import { PlaybackHandle } from './systems/playback/handle.js'
import { isPreloaded, preload } from './systems/playback/load-ahead.js'
import { play, rehearse } from './systems/playback/play.js'
import { publishEvents } from './systems/publish-events.js'
import { type Listener, pawnOf, type Runtime } from './systems/runtime.js'
import { restore } from './systems/save/restore.js'
import { save } from './systems/save/save.js'
import { runSystems, systemsDue } from './systems/schedule.js'
import { actorOf, entityOf } from './systems/world/host-actors.js'
import { syncWorld } from './systems/world/sync-world.js'

export interface CreateOptions<HostActor> extends InstallOptions<HostActor> {
  /** A bitECS 0.4 world to share. The host's actors are then its entities. */
  readonly world?: World
}

const RUNTIME = Symbol('cradl runtime')

/** Makes an install for any game, whose actors are its own objects or ids. It has no feature until `use` adds one. */
export function createCradl<HostActor = unknown>(options: CreateOptions<HostActor>): CradlCore<HostActor> {
  return createInstall('createCradl', options, { waitForVisuals: false })
}

export function runtimeOf(cradl: object): Runtime {
  const runtime = (cradl as { [RUNTIME]?: Runtime } | undefined)?.[RUNTIME]
  if (!runtime) throw new Error('Expected what installCradl returned, not the world or a copy of it.')
  return runtime
}

export function createInstall<HostActor>(
  caller: string,
  options: CreateOptions<HostActor>,
  defaults: Partial<Settings>,
): CradlCore<HostActor> {
  checkOptions(caller, options)
  const runtime = createRuntime(options.world, options as InstallOptions<unknown>, defaults)
  const components = {}
  const used = new Set<string>()
  const cradl = {}
  const add = ({ views, actions }: FeatureParts): void => {
    for (const { name, component } of runtime.tableList) Object.assign(components, { [name]: component })
    Object.defineProperties(cradl, Object.getOwnPropertyDescriptors(views))
    for (const [name, act] of Object.entries(actions) as [string, (...args: unknown[]) => void][]) {
      runtime.verbs[name] = (...args) => perform(runtime, name, args, () => act(runtime, ...args))
      Object.assign(cradl, { [name]: runtime.verbs[name] })
    }
  }
  const use = (feature: Feature<unknown>): object => {
    checkLive(runtime)
    syncWorld(runtime)
    if (!used.has(feature.name)) add(feature.install(runtime))
    used.add(feature.name)
    return cradl
  }
  add({ views: stateOf(runtime), actions: coreActions })
  add({ views: { ...methodsOf(runtime), components, use }, actions: {} })
  return Object.defineProperty(cradl, RUNTIME, { value: runtime }) as CradlCore<HostActor>
}

type Members = Omit<CradlCore, keyof CoreActions | 'use' | 'components'>
type MethodName = {
  [Name in keyof Members]: Members[Name] extends (...args: never[]) => unknown ? Name : never
}[keyof Members]

function stateOf(runtime: Runtime): Omit<Members, MethodName> {
  const { tables, session } = runtime
  return {
    loader: runtime.loader,
    player: runtime.player,
    screen: runtime.screen,
    input: viewInput(runtime),
    mixer: runtime.mixer,
    playbacks: tables.Playback.rows,
    queue: tables.QueuedCutscene.rows,
    actors: tables.Actor.rows,
    overrides: runtime.drivenHosts,
    events: runtime.events,
    get world() {
      return runtime.world
    },
    get content() {
      return runtime.content
    },
    get settings() {
      return runtime.settings
    },
    get time() {
      return session.time
    },
    get delta() {
      return runtime.delta
    },
    get pawn() {
      const pawn = pawnOf(runtime)
      return pawn === null ? null : actorOf(runtime, pawn)
    },
    get playback() {
      return runtime.foreground?.handle ?? null
    },
    get bound() {
      const hosts = tables.Binding.rows.filter(({ entity }) => !tables.Owned.get(entity))
      return hosts.map(({ entity, name }) => ({ actor: actorOf(runtime, entity), name }))
    },
    get handOff() {
      return session.handOff
    },
    get disposed() {
      return runtime.disposed
    },
  }
}

function methodsOf(runtime: Runtime): Pick<Members, MethodName> {
  const subscribe = <Item>(set: Set<Item>, item: Item, changed = (): void => {}): (() => void) => {
    checkLive(runtime)
    set.add(item)
    changed()
    return () => {
      set.delete(item)
      changed()
    }
  }
  const countCueListeners = (): void => {
    runtime.cueListeners = [...runtime.listeners].filter(({ type }) => type === 'cue').length
  }
  const start = (name: string, args: unknown[], act: (handle: PlaybackHandle) => PlaybackEntry): Playback => {
    const handle = new PlaybackHandle(runtime)
    let entry: PlaybackEntry | undefined
    perform(runtime, name, args, () => {
      entry = act(handle)
    })
    return entry?.handle ?? handle
  }
  return {
    tick(seconds) {
      beginTick(runtime, seconds)
      runSystems(runtime, systemsDue(runtime))
      publishEvents(runtime)
    },
    play: (id, options) => start('play', [id, options], (handle) => play(runtime, id, options, handle)),
    rehearse: (cutscene, options) =>
      start('rehearse', [cutscene, options], (handle) => rehearse(runtime, cutscene, options, handle)),
    preload(id) {
      perform(runtime, 'preload', [id], () => preload(runtime, id))
      return {
        get ready() {
          return isPreloaded(runtime, id)
        },
        release: () => void (runtime.disposed || runtime.verbs.releasePreload(id)),
      }
    },
    hold: (request) => hold(runtime, request),
    save: () => save(runtime),
    restore: (data) => perform(runtime, 'restore', [data], () => restore(runtime, data)),
    overrideOf: (actor) => runtime.driven[entityOf(runtime, actor) ?? 0]?.values,
    copyOverrides: createOverrideCopier(runtime),
    poseOf: (actor) => poseOfActor(runtime, actor),
    watch: (actor, onGone) => watch(runtime, actor, onGone),
    on: (type, callback) => subscribe(runtime.listeners, { type, callback } as Listener, countCueListeners),
    tap: (watcher) => subscribe(runtime.watchers, watcher),
    onDispose: (cleanUp) => subscribe(runtime.cleanUps, cleanUp),
    dispose: () => dispose(runtime),
  }
}

function hold(runtime: Runtime, request: HoldRequest): HoldHandle {
  let serial: number | undefined
  perform(runtime, 'hold', [request], () => {
    takeHolds(runtime, request, runtime.session.serial + 1)
    serial = ++runtime.session.serial
  })
  const release = (): void => {
    if (runtime.disposed) return
    if (serial !== undefined) runtime.verbs.releaseHold(serial)
    else if (runtime.busy) runtime.deferred.push(release)
  }
  return { release }
}

function checkOptions(caller: string, options: object): void {
  const { world, content, loader } = (options ?? {}) as Partial<CreateOptions<unknown>>
  if (world !== undefined && !(Symbol.for('bitecs_internal') in Object(world))) {
    throw new Error(
      'CRADL shares a world from createWorld() of bitECS 0.4. For a 0.3 world, call createCradl with no world and give it your entities as actors, or upgrade: npm install bitecs@0.4',
    )
  }
  if (!content?.levels) {
    throw new Error(`${caller} needs \`content\`: a pack with \`levels\`, such as loadPack of "cradl/content" gives.`)
  }
  if (!loader)
    throw new Error(`${caller} needs a \`loader\`: see loadPack of "cradl/content", or "cradl/testing" for tests.`)
}
