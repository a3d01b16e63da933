import type { RigRole } from '../rig/port.js'

export const RIG_ROLES: readonly RigRole[] = ['ship', 'prop', 'cockpit', 'pilot']

/** Why a rig of this kind cannot play the role, worded to follow its name. A ship may stand in as a prop. */
export function roleMismatch(kind: RigRole, role: RigRole): string | undefined {
  if (kind === role || (kind === 'ship' && role === 'prop')) return undefined
  return `is a ${kind} rig, where a ${role} rig is needed`
}
