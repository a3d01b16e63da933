import { Override } from '../../components/cast.js'
import type { BindingPose } from '../../sequence/types.js'
import type { Core } from '../core.js'

/** An array of numbers, typed or plain. */
export interface NumberArray {
  [index: number]: number
}

/** Where one property's numbers stand, for as long as no entity's layers change. */
interface CopyPlan {
  revision: number
  /** Each array that they stand in, and where its run of `indices` and `targets` ends. */
  readonly sources: Float64Array[]
  readonly ends: number[]
  readonly indices: number[]
  readonly targets: number[]
  /** Those whose number must be asked for. */
  readonly computed: { readonly target: number; readonly values: BindingPose }[]
}

export function createOverrideCopier(core: Core): (property: string, into: NumberArray) => void {
  const plans = new Map<string, CopyPlan>()
  return (property, into) => {
    let plan = plans.get(property)
    if (plan?.revision !== core.ecs.store(Override).revision) {
      plan = planCopy(core, property)
      plans.set(property, plan)
    }
    const { sources, ends, indices, targets, computed } = plan
    for (let run = 0, index = 0; run < sources.length; run++) {
      const source = sources[run]
      for (const end = ends[run]; index < end; index++) into[targets[index]] = source[indices[index]]
    }
    for (let index = 0; index < computed.length; index++) {
      const value = computed[index].values.get(property)
      if (typeof value === 'number') into[computed[index].target] = value
    }
  }
}

function planCopy(core: Core, property: string): CopyPlan {
  const plan: CopyPlan = {
    revision: core.ecs.store(Override).revision,
    sources: [],
    ends: [],
    indices: [],
    targets: [],
    computed: [],
  }
  for (const { actor: target, values } of core.ecs.query(Override)) {
    if (typeof target !== 'number' || typeof values.get(property) !== 'number') continue
    const slot = values.slotOf(property)
    if (!slot) plan.computed.push({ target, values })
    else {
      if (plan.sources.at(-1) !== slot.values) plan.sources.push(slot.values)
      plan.indices.push(slot.index)
      plan.ends[plan.sources.length - 1] = plan.targets.push(target)
    }
  }
  return plan
}
