import type { Cradl } from '../../cradl.js'
import { runtimeOf } from '../../create.js'
import type { AmbienceRuntime } from '../../systems/ambience/sources.js'
import type { PortraitRuntime } from '../../systems/portrait/state.js'

/** The runtime of `installCradl`, with both its features. */
export type FullRuntime = AmbienceRuntime & PortraitRuntime

export function fullRuntimeOf(cradl: Cradl): FullRuntime {
  return runtimeOf(cradl) as FullRuntime
}
