import type { RigDefinition } from '../../rig/definition.js'
import type { RigRole } from '../../rig/port.js'
import { ContentError } from '../fault.js'
import type { ImageSize } from '../sheet/fit.js'
import { compileRig } from './compile.js'
import { checkRole, planFor, type RigPlan } from './plan-flat.js'
import { type RigSource, standInData } from './source.js'

export type { RigPlan }

/** Throws a `ContentError` if the rig cannot play the role. The code for sheets is fetched only for a sheet. */
export async function planOf({ file, data, sheet }: RigSource, role: RigRole): Promise<RigPlan> {
  if (data) checkRole(file, data.kind, role)
  if (!sheet) return planFor(data ? compileRig(data, file) : compilePicture(file, role))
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

function compilePicture(file: string, role: RigRole): RigDefinition {
  const data = standInData(role, { image: file.slice(file.lastIndexOf('/') + 1) })
  return { ...compileRig(data, file), standIn: 'picture', pixelArt: null }
}
