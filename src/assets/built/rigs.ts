import type { RigRole } from '../../rig/port.js'
import type { RigTemplate } from '../loader/types.js'
import type { RigSource } from '../rig/source.js'

/** Fetches the code for rigs on first use. `cradl/vite` knows the pack, and replaces this module with what it needs. */
export async function planOf(source: RigSource, role: RigRole): Promise<RigTemplate> {
  return (await import('../rig/plan.js')).planOf(source, role)
}
