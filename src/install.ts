import type { World } from 'bitecs'
import type { Cradl, CradlCore } from './cradl.js'
import { coreOf, createInstall } from './create.js'
import { FOR_INSTALL_CRADL } from './defaults.js'
import { checkLive } from './systems/checks.js'
import type { Core } from './systems/core.js'
import type { InstallOptions } from './systems/create-core.js'
import { beginTick, publishEvents, runStage } from './systems/schedule.js'
import { STAGES } from './systems/stages.js'

/** One stage of a tick. Each takes the tick's length in seconds. */
export type System = (cradl: CradlCore, seconds: number) => void

/** Adds CRADL to a bitECS 0.4 world, for one local player, with ambience and the portrait. */
export function installCradl(world: World, options: InstallOptions): Cradl {
  return createInstall('installCradl', options, FOR_INSTALL_CRADL, world ?? null) as Cradl
}

function named(name: string, run: (core: Core, seconds: number) => void): System {
  const system: System = (cradl, seconds) => {
    checkLive(coreOf(cradl))
    run(coreOf(cradl), seconds)
  }
  return Object.defineProperty(system, 'name', { value: name })
}

function listSystems(): System[] {
  const stages = STAGES.map((stage) => named(stage, (core) => runStage(core, stage)))
  return [named('beginTick', beginTick), ...stages, named('publishEvents', publishEvents)]
}

/** What `tick` runs, each under its `name`. A game may run them itself: all of them, in this order. */
export const systems: readonly System[] = /* @__PURE__ */ listSystems()
