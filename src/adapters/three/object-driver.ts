import { type Object3D, type PerspectiveCamera, Quaternion } from 'three'
import type { BindingPose, ValueSlot } from '../../sequence/types.js'
import type { Driver } from '../host/drivers.js'
import { Slots } from '../host/slots.js'
import { OwnTransform } from './own-transform.js'
import { driversFor } from './properties.js'

const turn = new Quaternion()

/** Drives an object. Its transform is read from slots and written by name, which makes no garbage. */
export class ObjectDriver implements Driver {
  readonly object: Object3D
  readonly #own = new OwnTransform()
  readonly #slots: Slots
  readonly #position: readonly (ValueSlot | undefined)[]
  readonly #rotation: readonly (ValueSlot | undefined)[]
  readonly #scales: readonly (ValueSlot | undefined)[]
  readonly #quaternion: readonly (ValueSlot | undefined)[]
  readonly #scale: ValueSlot | undefined
  readonly #others: Driver[]
  readonly #isCamera: boolean

  constructor(object: Object3D, values: BindingPose, clips: Driver | null) {
    const others = new Set(values.properties)
    const slots = new Slots(values)
    const take = (property: string): ValueSlot | undefined => (others.delete(property) ? slots.of(property) : undefined)
    const axes = ['x', 'y', 'z']
    this.object = object
    this.#slots = slots
    this.#position = axes.map((axis) => take(axis) ?? take(`position.${axis}`))
    this.#rotation = axes.map((axis) => take(`rotation.${axis}`))
    this.#scales = axes.map((axis) => take(`scale${axis.toUpperCase()}`) ?? take(`scale.${axis}`))
    this.#quaternion = [...axes, 'w'].map((axis) => take(`quaternion.${axis}`))
    this.#scale = take('scale')
    this.#others = [
      ...(clips ? [clips] : []),
      ...[...others].flatMap((property) => driversFor(object, values, property)),
    ]
    this.#isCamera = 'updateProjectionMatrix' in object
  }

  apply(): void {
    const { object } = this
    this.#own.note(object)
    this.#slots.refresh()
    // A clip goes first, so that a track wins where both move the object itself.
    for (let index = 0; index < this.#others.length; index++) this.#others[index].apply()
    this.#move()
    this.#turn()
    this.#resize()
    if (!object.matrixAutoUpdate) object.updateMatrix()
    this.#refresh()
  }

  restore(): void {
    for (let index = this.#others.length - 1; index >= 0; index--) this.#others[index].restore()
    this.#own.restore(this.object)
    this.#refresh()
  }

  #move(): void {
    const { position } = this.object
    const x = this.#position[0]
    const y = this.#position[1]
    const z = this.#position[2]
    if (x) position.x = x.values[x.index]
    if (y) position.y = y.values[y.index]
    if (z) position.z = z.values[z.index]
  }

  #turn(): void {
    const { rotation, quaternion } = this.object
    const pitch = this.#rotation[0]
    const yaw = this.#rotation[1]
    const roll = this.#rotation[2]
    if (pitch) rotation.x = pitch.values[pitch.index]
    if (yaw) rotation.y = yaw.values[yaw.index]
    if (roll) rotation.z = roll.values[roll.index]
    const x = this.#quaternion[0]
    const y = this.#quaternion[1]
    const z = this.#quaternion[2]
    const w = this.#quaternion[3]
    // An exit blend mixes the four as plain numbers.
    if (x && y && z && w)
      quaternion.copy(turn.set(x.values[x.index], y.values[y.index], z.values[z.index], w.values[w.index]).normalize())
  }

  /** `scale` replaces the object's own, and the scale of each axis multiplies it. */
  #resize(): void {
    const { scale } = this.object
    const all = this.#scale
    const x = this.#scales[0]
    const y = this.#scales[1]
    const z = this.#scales[2]
    const factor = all ? all.values[all.index] : 1
    if (x || all) scale.x = factor * (x ? x.values[x.index] : 1)
    if (y || all) scale.y = factor * (y ? y.values[y.index] : 1)
    if (z || all) scale.z = factor * (z ? z.values[z.index] : 1)
  }

  /** three has worked out its matrices by the time that it calls the scene's hooks. */
  #refresh(): void {
    this.object.updateMatrixWorld(true)
    if (this.#isCamera) (this.object as PerspectiveCamera).updateProjectionMatrix()
  }
}
