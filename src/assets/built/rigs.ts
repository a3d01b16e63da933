// The code for rigs is fetched on first use. `cradl/vite` knows the pack, and replaces this module with what it needs.
import type { RigRole } from '../../rig/port.js'
import type { RigTemplate } from '../loader/types.js'
import type { FlatRig } from '../rig/load.js'
import type { RigSource } from '../rig/source.js'

export async function planOfFlat(flat: FlatRig, role: RigRole): Promise<RigTemplate> {
  return (await import('../rig/plan-flat.js')).planOfFlat(flat, role)
}

/** A sheet or a picture is compiled for its role, so only when it is loaded. */
export async function planOf(source: RigSource, role: RigRole): Promise<RigTemplate> {
  return (await import('../rig/plan.js')).planOf(source, role)
}
