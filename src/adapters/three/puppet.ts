import { Matrix4, type Object3D, type PerspectiveCamera, Vector3 } from 'three'
import type { Place } from '../../sequence/types.js'
import type { Edits } from '../host/edits.js'
import type { Property, Puppet, Space } from '../host/puppet.js'
import { ATTACH_TO } from './attach.js'
import { ModelClips } from './clips.js'
import { ModelPaint } from './materials.js'
import { OwnTransform } from './own-transform.js'
import { propertyOf } from './properties.js'
import { headingOf, turnProperty } from './turning.js'

const IDENTITY = new Matrix4()
const point = new Vector3()

/** How to read and write one three.js object. */
export class ObjectPuppet implements Puppet {
  readonly clips: ModelClips
  readonly heading: Property<number>
  readonly #object: Object3D
  readonly #paint: ModelPaint
  readonly #own = new OwnTransform()

  constructor(object: Object3D) {
    this.#object = object
    this.#paint = new ModelPaint(object)
    this.clips = new ModelClips(object)
    this.heading = headingOf(object, this.clips)
  }

  property(name: string): Property | undefined {
    // The stage does this, once whatever carries it has moved.
    if (name === ATTACH_TO) return { read: () => '', write() {} }
    if (name === 'alpha' || name === 'tint') return this.#paint.property(name)
    return turnProperty(this.#object, name) ?? propertyOf(this.#object, name)
  }

  space(): Space | undefined {
    const { parent } = this.#object
    if (!parent?.parent && (!parent || parent.matrixWorld.equals(IDENTITY))) return undefined
    const convert = (way: 'localToWorld' | 'worldToLocal') => (place: Place) => {
      const { x, y, z } = parent[way](point.set(place.x, place.y, place.z ?? 0))
      return { x, y, z }
    }
    return { toWorld: convert('localToWorld'), fromWorld: convert('worldToLocal') }
  }

  begin(edits: Edits): void {
    const { matrixAutoUpdate, matrix, position, quaternion, scale } = this.#object
    if (!edits.lasting) this.#own.note(this.#object)
    edits.onUndo(this.#restore)
    // A game that sets an object's matrix itself leaves its position, rotation and scale behind.
    if (!matrixAutoUpdate) matrix.decompose(position, quaternion, scale)
  }

  end(): void {
    this.#object.updateMatrix()
    this.#refresh()
  }

  readonly #restore = (): void => {
    this.#own.restore(this.#object)
    this.#refresh()
  }

  /** three has worked out its matrices by the time that it calls the scene's hooks. */
  #refresh(): void {
    this.#object.updateMatrixWorld(true)
    ;(this.#object as Partial<PerspectiveCamera>).updateProjectionMatrix?.()
  }
}
