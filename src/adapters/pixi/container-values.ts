import type { Container } from 'pixi.js'
import type { BindingPose, Place, PropertyValue, ValueSlot } from '../../sequence/types.js'

const RADIANS = Math.PI / 180
const NOT_SCALED = { x: 1, y: 1 }

/**
 * Puts a binding's standard properties on a container, and leaves the rest. Each is found once, so that a frame reads
 * slots and looks nothing up by name.
 */
export class ContainerValues {
  readonly container: Container
  #values: BindingPose | null = null
  #x: ValueSlot | undefined
  #y: ValueSlot | undefined
  #rotation: ValueSlot | undefined
  #scale: ValueSlot | undefined
  #scaleX: ValueSlot | undefined
  #scaleY: ValueSlot | undefined
  #alpha: ValueSlot | undefined
  #tint: ValueSlot | undefined
  #drivesVisible = false
  readonly #own = { x: 0.5, y: 0.5, rotation: 0.5, scaleX: 0.5, scaleY: 0.5, alpha: 0.5, tint: 0, visible: true }

  constructor(container: Container) {
    this.container = container
  }

  /** Notes what it overwrites, for `restore`. */
  write(values: BindingPose): void {
    if (values !== this.#values) this.#findSlots(values)
    const { container } = this
    const own = this.#own
    const x = this.#x
    const y = this.#y
    if (x || y) {
      const { position } = container
      own.x = position.x
      own.y = position.y
      position.set(x ? x.values[x.index] : own.x, y ? y.values[y.index] : own.y)
    }
    const rotation = this.#rotation
    if (rotation) {
      own.rotation = container.rotation
      container.rotation = rotation.values[rotation.index] * RADIANS
    }
    if (this.#scale || this.#scaleX || this.#scaleY) this.#writeScale()
    const alpha = this.#alpha
    if (alpha) {
      own.alpha = container.alpha
      container.alpha = Math.max(0, Math.min(1, alpha.values[alpha.index]))
    }
    const tint = this.#tint
    if (tint) {
      own.tint = container.tint
      container.tint = Math.max(0, Math.min(0xffffff, Math.round(tint.values[tint.index])))
    }
    if (this.#drivesVisible) {
      own.visible = container.visible
      container.visible = values.get('visible') === true
    }
  }

  /** Undoes the last `write`. */
  restore(): void {
    const { container } = this
    if (container.destroyed) return
    const own = this.#own
    if (this.#x || this.#y) container.position.set(own.x, own.y)
    if (this.#rotation) container.rotation = own.rotation
    if (this.#scale || this.#scaleX || this.#scaleY) container.scale.set(own.scaleX, own.scaleY)
    if (this.#alpha) container.alpha = own.alpha
    if (this.#tint) container.tint = own.tint
    if (this.#drivesVisible) container.visible = own.visible
  }

  /** `scale` replaces the container's own, and the scale of each axis multiplies it. */
  #writeScale(): void {
    const { scale } = this.container
    const both = this.#scale
    const x = this.#scaleX
    const y = this.#scaleY
    const base = both ? NOT_SCALED : scale
    const factor = both ? both.values[both.index] : 1
    this.#own.scaleX = scale.x
    this.#own.scaleY = scale.y
    scale.set(factor * (x ? x.values[x.index] : base.x), factor * (y ? y.values[y.index] : base.y))
  }

  #findSlots(values: BindingPose): void {
    this.#values = values
    this.#x = this.#slotOf(values, 'x')
    this.#y = this.#slotOf(values, 'y')
    this.#rotation = this.#slotOf(values, 'rotation')
    this.#scale = this.#slotOf(values, 'scale')
    this.#scaleX = this.#slotOf(values, 'scaleX')
    this.#scaleY = this.#slotOf(values, 'scaleY')
    this.#alpha = this.#slotOf(values, 'alpha')
    this.#tint = this.#slotOf(values, 'tint')
    this.#drivesVisible = typeof values.get('visible') === 'boolean'
  }

  #slotOf(values: BindingPose, property: string): ValueSlot | undefined {
    const value = values.get(property)
    if (typeof value !== 'number') return undefined
    const slot = values.slotOf(property)
    // An exit blend, or a pose of a host's own making, has none, and is read by name again on the next frame.
    if (!slot) this.#values = null
    return slot ?? { values: Float64Array.of(value), index: 0 }
  }
}

/** Where a container stands, under the names of the tracks that drive it. */
export function poseOfContainer(container: Container): Place | undefined {
  if (container.destroyed) return undefined
  const { x, y, angle, scale, alpha } = container
  return { x, y, rotation: angle, scale: scale.y, scaleX: scale.x, scaleY: scale.y, alpha }
}

/** Makes a sequence's value the container's own. */
export function keepValue(container: Container, property: string, value: PropertyValue): void {
  if (container.destroyed) return
  const get = (name: string): PropertyValue | undefined => (name === property ? value : undefined)
  new ContainerValues(container).write({
    binding: '',
    properties: [property],
    clip: null,
    clipTime: 0,
    get,
    slotOf: () => undefined,
  })
}
