import type { World } from 'bitecs'
import type { Cradl, CradlCore } from './cradl.js'
import { createInstall, runtimeOf } from './create.js'
import { ambience } from './systems/ambience/feature.js'
import { beginTick } from './systems/begin-tick.js'
import { checkLive } from './systems/checks.js'
import type { InstallOptions } from './systems/create-runtime.js'
import { portrait } from './systems/portrait/feature.js'
import { publishEvents } from './systems/publish-events.js'
import type { Runtime } from './systems/runtime.js'
import { runSystems, SYSTEM_NAMES } from './systems/schedule.js'

/** One step of a tick. Every system takes the tick's length in seconds. */
export type System = (cradl: CradlCore, seconds: number) => void

/** Adds CRADL to a bitECS 0.4 world, for one local player, with ambience and the portrait. */
export function installCradl(world: World, options: InstallOptions): Cradl {
  return createInstall('installCradl', { ...options, world: world ?? null }, {})
    .use(ambience)
    .use(portrait)
}

function named(name: string, run: (runtime: Runtime, seconds: number) => void): System {
  const system: System = (cradl, seconds) => {
    const runtime = runtimeOf(cradl)
    checkLive(runtime)
    run(runtime, seconds)
  }
  return Object.defineProperty(system, 'name', { value: name })
}

function listSystems(): System[] {
  const scheduled = SYSTEM_NAMES.map((name) =>
    named(name, (runtime) => {
      const system = runtime.systems[name]
      if (system) runSystems(runtime, [system])
    }),
  )
  return [named('beginTick', beginTick), ...scheduled, named('publishEvents', publishEvents)]
}

/**
 * The systems that `tick` runs, each under its `name`. A host may run them itself: all of them, in this order. Those of
 * a feature that is not in use do nothing.
 */
export const systems: readonly System[] = /* @__PURE__ */ listSystems()
