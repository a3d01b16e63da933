import type { BindingPose, Place, PropertyValue, ValueSlot } from '../../sequence/types.js'
import type { Driver } from '../host/drivers.js'
import { driveProperty, findProperty, writeProperty } from '../host/property-path.js'
import { Slots } from '../host/slots.js'
import { AnimationDriver } from './animation.js'
import { moveStaticBody } from './bodies.js'
import { type Drawable, isGameObject, type PhaserActor } from './options.js'

const RADIANS = Math.PI / 180
const STANDARD = ['x', 'y', 'rotation', 'scale', 'scaleX', 'scaleY', 'alpha', 'tint']

/** Where each of the object's own numbers is noted. */
const [X, Y, DEPTH, ROTATION, SCALE_X, SCALE_Y, ALPHA, TINTS] = [0, 1, 2, 3, 4, 5, 6, 7]

export interface DriverOptions {
  readonly sortByY: boolean
  readonly report: (message: string) => void
}

/** Drives a game object. The standard numbers are read from their slots and written by name, which makes no garbage. */
export class ObjectDriver implements Driver {
  readonly object: Drawable
  readonly #own = new Float64Array(TINTS + 4)
  readonly #slots: Slots
  readonly #x: ValueSlot | undefined
  readonly #y: ValueSlot | undefined
  readonly #rotation: ValueSlot | undefined
  readonly #scale: ValueSlot | undefined
  readonly #scaleX: ValueSlot | undefined
  readonly #scaleY: ValueSlot | undefined
  readonly #alpha: ValueSlot | undefined
  readonly #tint: ValueSlot | undefined
  readonly #sorts: boolean
  readonly #others: Driver[] = []

  /** A prop's clips are its rig's to play, so it has `playsClips` false. */
  constructor(object: Drawable, values: BindingPose, { sortByY, report }: DriverOptions, playsClips: boolean = true) {
    const slots = new Slots(values)
    const slotOf = (property: string): ValueSlot | undefined => (property in object ? slots.of(property) : undefined)
    this.object = object
    this.#slots = slots
    this.#x = slotOf('x')
    this.#y = slotOf('y')
    this.#rotation = slotOf('rotation')
    this.#scale = slotOf('scale')
    this.#scaleX = slotOf('scaleX')
    this.#scaleY = slotOf('scaleY')
    this.#alpha = slotOf('alpha')
    this.#tint = 'tintTopLeft' in object ? slotOf('tint') : undefined
    this.#sorts = sortByY && this.#y !== undefined
    if (playsClips) this.#others.push(new AnimationDriver(object, values, report))
    for (const property of values.properties) {
      const path = STANDARD.includes(property) ? undefined : findProperty(object, property)
      if (path) this.#others.push(driveProperty(path, values, property))
    }
  }

  apply(): void {
    const { object } = this
    const own = this.#own
    this.#slots.refresh()
    if (this.#x) {
      own[X] = object.x
      object.x = this.#x.values[this.#x.index]
    }
    if (this.#y) {
      own[Y] = object.y
      object.y = this.#y.values[this.#y.index]
    }
    if (this.#sorts) {
      own[DEPTH] = object.depth
      object.depth += object.y - own[Y]
    }
    if (this.#rotation) {
      own[ROTATION] = object.rotation
      object.rotation = this.#rotation.values[this.#rotation.index] * RADIANS
    }
    if (this.#scale || this.#scaleX || this.#scaleY) this.#applyScale()
    if (this.#alpha) {
      own[ALPHA] = object.alpha
      object.alpha = this.#alpha.values[this.#alpha.index]
    }
    if (this.#tint) {
      own[TINTS] = object.tintTopLeft
      own[TINTS + 1] = object.tintTopRight
      own[TINTS + 2] = object.tintBottomLeft
      own[TINTS + 3] = object.tintBottomRight
      object.tint = Math.round(this.#tint.values[this.#tint.index])
    }
    for (let index = 0; index < this.#others.length; index++) this.#others[index].apply()
  }

  restore(): void {
    const { object } = this
    const own = this.#own
    if (!object.scene) return
    for (let index = this.#others.length - 1; index >= 0; index--) this.#others[index].restore()
    if (this.#x) object.x = own[X]
    if (this.#y) object.y = own[Y]
    if (this.#sorts) object.depth = own[DEPTH]
    if (this.#rotation) object.rotation = own[ROTATION]
    if (this.#scale || this.#scaleX || this.#scaleY) {
      object.scaleX = own[SCALE_X]
      object.scaleY = own[SCALE_Y]
    }
    if (this.#alpha) object.alpha = own[ALPHA]
    if (this.#tint) {
      object.tintTopLeft = own[TINTS]
      object.tintTopRight = own[TINTS + 1]
      object.tintBottomLeft = own[TINTS + 2]
      object.tintBottomRight = own[TINTS + 3]
    }
  }

  /** `scale` replaces the object's own, and `scaleX` and `scaleY` multiply it. */
  #applyScale(): void {
    const { object } = this
    const both = this.#scale ? this.#scale.values[this.#scale.index] : 1
    this.#own[SCALE_X] = object.scaleX
    this.#own[SCALE_Y] = object.scaleY
    if (this.#scaleX) object.scaleX = both * this.#scaleX.values[this.#scaleX.index]
    else if (this.#scale) object.scaleX = both
    if (this.#scaleY) object.scaleY = both * this.#scaleY.values[this.#scaleY.index]
    else if (this.#scale) object.scaleY = both
  }
}

export function poseOf(actor: PhaserActor): Place {
  const { x, y, angle, scale, scaleX, scaleY, alpha } = actor as Drawable
  return isGameObject(actor) ? { x, y, rotation: angle, scale, scaleX, scaleY, alpha } : { x, y }
}

/** Makes a value the object's own for good. */
export function keepValue(actor: PhaserActor, property: string, value: PropertyValue, sortByY: boolean): void {
  const path = findProperty(actor, property === 'rotation' ? 'angle' : property)
  if (!path || !isGameObject(actor) || !actor.scene) return
  const { x, y } = actor
  writeProperty(path, value)
  if (property !== 'x' && property !== 'y') return
  if (sortByY) actor.depth += actor.y - y
  moveStaticBody(actor, actor.x - x, actor.y - y)
}
