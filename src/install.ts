import type { World } from 'bitecs'
import { componentsOf } from './components/stores.js'
import type { Cradl } from './cradl.js'
import type { Actions } from './systems/action-types.js'
import { actions } from './systems/actions.js'
import { checkLive } from './systems/checks.js'
import { createRuntime, type InstallOptions } from './systems/create-runtime.js'
import { dispose } from './systems/dispose.js'
import { viewInput } from './systems/input/view.js'
import { poseOf } from './systems/pawn/pose-of.js'
import { emitFact } from './systems/report.js'
import { type Listener, pawnOf, type Runtime } from './systems/runtime.js'
import { schedule } from './systems/schedule.js'

/** One step of a tick. Every system takes the tick's length in seconds. */
export type System = (cradl: Cradl, seconds: number) => void

const runtimes = new WeakMap<Cradl, Runtime>()
const ordered = Object.values(schedule)

/** Adds CRADL to a bitECS 0.4 world, for one local player. */
export function installCradl(world: World, options: InstallOptions): Cradl {
  checkInstall(world, options)
  const runtime = createRuntime(world, options)
  const { tables } = runtime
  const subscribe = <Item>(set: Set<Item>, item: Item): (() => void) => {
    checkLive(runtime)
    set.add(item)
    return () => void set.delete(item)
  }
  const cradl: Cradl = {
    ...bindActions(runtime),
    world,
    content: runtime.content,
    loader: runtime.loader,
    components: componentsOf(tables),
    player: runtime.player,
    screen: runtime.screen,
    input: viewInput(runtime),
    actors: tables.Actor.rows,
    ambience: tables.AmbienceSource.rows,
    mixer: runtime.mixer,
    preview: runtime.preview,
    previewScene: runtime.scene,
    events: runtime.events,
    get settings() {
      return runtime.settings
    },
    get time() {
      return runtime.time
    },
    get delta() {
      return runtime.delta
    },
    get pawn() {
      return pawnOf(runtime)
    },
    get playback() {
      return runtime.playback
    },
    get disposed() {
      return runtime.disposed
    },
    tick(seconds) {
      for (let index = 0; index < ordered.length; index++) ordered[index](runtime, seconds)
    },
    overrideOf: (entity) => tables.Override.component[entity]?.values,
    poseOf: (entity) => poseOf(runtime, entity),
    on: (type, listener) => subscribe(runtime.listeners, { type, hear: listener as Listener['hear'] }),
    tap: (watcher) => subscribe(runtime.watchers, watcher),
    onDispose: (cleanUp) => subscribe(runtime.cleanUps, cleanUp),
    dispose: () => dispose(runtime),
  }
  runtimes.set(cradl, runtime)
  return cradl
}

/** The systems that `tick` runs, each under its `name`. A host may run them itself: all of them, in this order. */
export const systems: readonly System[] = Object.entries(schedule).map(([name, run]) => {
  const system: System = (cradl, seconds) => {
    const runtime = runtimeOf(cradl)
    checkLive(runtime)
    run(runtime, seconds)
  }
  return Object.defineProperty(system, 'name', { value: name })
})

export function runtimeOf(cradl: Cradl): Runtime {
  const runtime = runtimes.get(cradl)
  if (!runtime) throw new Error('Expected what installCradl returned, not the world or a copy of it.')
  return runtime
}

function bindActions(runtime: Runtime): Actions {
  const entries = Object.entries(actions) as [keyof Actions, (runtime: Runtime, ...args: unknown[]) => void][]
  const bound = entries.map(([name, act]) => [
    name,
    (...args: unknown[]): void => {
      checkLive(runtime)
      act(runtime, ...args)
      if (runtime.watchers.size > 0) emitFact(runtime, { kind: 'action', name, args, inTick: runtime.publishing })
    },
  ])
  return Object.fromEntries(bound)
}

function checkInstall(world: World, options: InstallOptions): void {
  if (!(Symbol.for('bitecs_internal') in Object(world))) {
    throw new Error(
      'CRADL needs a world from createWorld() of bitECS 0.4. For a 0.3 world, upgrade: npm install bitecs@0.4',
    )
  }
  if (!options?.content?.levels) {
    throw new Error('installCradl needs `content`: a pack with `levels`, such as loadPack of "cradl/content" gives.')
  }
  if (!options.loader) {
    throw new Error('installCradl needs a `loader`: see loadPack of "cradl/content", or "cradl/testing" for tests.')
  }
}
