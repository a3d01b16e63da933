import type { RigDefinition } from '../../rig/definition.js'
import { FileRig } from '../../rig/file-rig.js'
import type { RigRole } from '../../rig/port.js'
import { roleMismatch } from '../rig-role.js'
import { fileError } from '../text.js'
import { type FlatRig, loadRig } from './load.js'

/** A compiled rig, from which any number are made. */
export interface RigPlan {
  /** Relative to the pack. */
  readonly images: readonly string[]
  /** Takes what the `image` provider gave, by path. Throws a `ContentError` if a sheet does not fit its picture. */
  create(images: ReadonlyMap<string, unknown>): FileRig
}

/** For a built rig file. Throws a `ContentError` if it cannot play the role. */
export function planOfFlat(flat: FlatRig, role: RigRole): RigPlan {
  checkRole(flat.file, flat.kind, role)
  return planFor(loadRig(flat))
}

export function checkRole(file: string, kind: RigRole, role: RigRole): void {
  const mismatch = roleMismatch(kind, role)
  if (mismatch) throw fileError(file, `this ${mismatch}`)
}

export function planFor(definition: RigDefinition): RigPlan {
  return { images: definition.images, create: (images) => new FileRig(definition, images) }
}
