import type { RigDefinition } from '../../rig/definition.js'
import { FileRig } from '../../rig/file-rig.js'
import type { RigRole } from '../../rig/port.js'
import { ContentError } from '../fault.js'
import { roleMismatch } from '../rig-role.js'
import type { ImageSize } from '../sheet/fit.js'
import { fileError } from '../text.js'
import { compileRig } from './compile.js'
import { type RigSource, standInData } from './source.js'

/** A compiled rig, from which any number are made. */
export interface RigPlan {
  /** Relative to the pack. */
  readonly images: readonly string[]
  /** Takes what the `image` provider gave, by path. Throws a `ContentError` if a sheet does not fit its picture. */
  create(images: ReadonlyMap<string, unknown>): FileRig
}

/** Throws a `ContentError` if the rig cannot play the role. The code for sheets is fetched only for a sheet. */
export async function planOf(source: RigSource, role: RigRole): Promise<RigPlan> {
  const { file, data, sheet } = source
  if (!sheet) return planWithoutSheet(source, role)
  checkRole(source, role)
  const { compileRigWithSheet, compileSheet, misfits } = await import('../sheet/compile.js')
  const plan = planFor(data ? compileRigWithSheet(data, file, sheet) : compileSheet(file, sheet, role))
  return {
    images: plan.images,
    create(images) {
      const faults = misfits(sheet, (path) => images.get(path) as ImageSize | undefined)
      if (faults.length > 0) throw new ContentError(faults)
      return plan.create(images)
    },
  }
}

/** For a pack that is known to have no sheet, whose bundle then holds none of their code. */
export function planWithoutSheet(source: RigSource, role: RigRole): RigPlan {
  const { file, data } = source
  checkRole(source, role)
  return planFor(data ? compileRig(data, file) : compilePicture(file, role))
}

function checkRole({ file, data }: RigSource, role: RigRole): void {
  const mismatch = data && roleMismatch(data.kind, role)
  if (mismatch) throw fileError(file, `this ${mismatch}`)
}

function planFor(definition: RigDefinition): RigPlan {
  return { images: definition.images, create: (images) => new FileRig(definition, images) }
}

function compilePicture(file: string, role: RigRole): RigDefinition {
  const data = standInData(role, { image: file.slice(file.lastIndexOf('/') + 1) })
  return { ...compileRig(data, file), standIn: 'picture', pixelArt: null }
}
