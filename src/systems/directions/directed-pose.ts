import { ownValue } from '../../common/maps.js'
import type { ActorBlocking } from '../../components/direction.js'
import type { BindingPose, PropertyValue } from '../../sequence/types.js'

/** One actor's blocking, as renderers read it. */
export class DirectedPose implements BindingPose {
  properties: readonly string[] = []

  constructor(
    readonly binding: string,
    readonly blocking: ActorBlocking,
  ) {
    this.relist()
  }

  get clip(): string | null {
    return this.blocking.clip?.name ?? null
  }

  get clipTime(): number {
    return this.blocking.clip?.time ?? 0
  }

  get(property: string): PropertyValue | undefined {
    const { values, lift } = this.blocking
    const value = ownValue(values, property)
    return lift && property === 'y' ? Number(value ?? lift.ground) + lift.by : value
  }

  slotOf(): undefined {
    return undefined
  }

  inParent(axis: string): boolean {
    return this.blocking.inParent.includes(axis)
  }

  /** Call it when a property has come or gone. */
  relist(): void {
    const { values, lift } = this.blocking
    this.properties = Object.keys(lift ? { ...values, y: 0 } : values)
  }
}
