import { hasAccent } from '../../common/names.js'
import type { Layer } from '../../components/cast.js'
import { shortestTurn } from '../../sequence/camera-blend.js'
import type { BindingPose, PropertyValue, ValueSlot } from '../../sequence/types.js'

/** What these are where nothing drives them. */
export const AT_REST: Readonly<Record<string, number | undefined>> = { scale: 1, scaleX: 1, scaleY: 1, alpha: 1 }

/** Several playbacks' values on one entity, or those of one that is easing out. The layers come winner first. */
export class MergedPose implements BindingPose {
  readonly binding: string
  readonly properties: readonly string[]
  private hasAccents: boolean | undefined

  constructor(private readonly layers: readonly Layer[]) {
    this.binding = layers[0].pose.binding
    this.properties = [...new Set(layers.flatMap(({ pose }) => pose.properties))]
  }

  get clip(): string | null {
    return this.clipPose()?.clip ?? null
  }

  get clipTime(): number {
    return this.clipPose()?.clipTime ?? 0
  }

  get(property: string): PropertyValue | undefined {
    return this.valueFrom(0, this.spelt(property))
  }

  slotOf(asked: string): ValueSlot | undefined {
    const property = this.spelt(asked)
    const layer = this.layers.find(({ pose }) => pose.properties.includes(property))
    return layer?.easing ? undefined : layer?.pose.slotOf(property)
  }

  inParent(axis: string): boolean {
    const driver = this.layers.find(({ pose }) => pose.properties.includes(axis))
    return (driver ? [driver] : this.layers).some(({ pose }) => pose.inParent?.(axis))
  }

  /** A file's names are read with their accents composed. Hosts ask on every frame, so few are converted. */
  private spelt(property: string): string {
    this.hasAccents ??= this.properties.some(hasAccent)
    return this.hasAccents && !this.properties.includes(property) ? property.normalize() : property
  }

  private clipPose(): BindingPose | undefined {
    return this.layers.find(hasClip)?.pose
  }

  private valueFrom(index: number, property: string): PropertyValue | undefined {
    if (index === this.layers.length) return undefined
    const { pose, easing } = this.layers[index]
    const own = pose.get(property)
    if (!easing || !Object.hasOwn(easing.live, property)) return own ?? this.valueFrom(index + 1, property)
    const from = own ?? AT_REST[property]
    const to = this.valueFrom(index + 1, property) ?? easing.live[property]
    if (typeof from !== 'number' || typeof to !== 'number') return own
    return (
      from +
      (property === 'rotation' || property === 'facing' ? shortestTurn(from, to) : to - from) * easing.blend.share
    )
  }
}

function hasClip({ pose }: Layer): boolean {
  return pose.clip !== null
}
