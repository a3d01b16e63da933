import type { Place } from '../../sequence/types.js'
import type { Edits } from '../host/edits.js'
import { findPath, plainProperty } from '../host/property-path.js'
import type { Clips, Property, Puppet, Space } from '../host/puppet.js'
import { moveBody } from './bodies.js'
import type { Drawable } from './options.js'

const CORNERS = ['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight'] as const
/** Matter scales a body by the inverse of its last scale, so 0 would leave it NaN for good. */
const LEAST_MATTER_SCALE = 1e-4

/** How to read and write one game object. */
export class ObjectPuppet implements Puppet {
  readonly clips: Clips | undefined
  readonly mirror: Property<boolean> | undefined
  readonly #object: Drawable
  readonly #sortByY: boolean

  constructor(object: Drawable, sortByY: boolean, clips: Clips | undefined) {
    this.#object = object
    this.#sortByY = sortByY
    this.clips = clips
    // Words must not read backwards.
    if (!('text' in object)) this.mirror = plainProperty(findPath(object, 'flipX')) as Property<boolean> | undefined
  }

  property(name: string): Property | undefined {
    const object = this.#object
    // Every game object has a `z`, which nothing draws, and which would make it a 3D actor.
    if (name === 'z') return undefined
    if (name === 'tint' && CORNERS[0] in object)
      return { isColor: true, read: () => object.tintTopLeft, write: this.#tint }
    const plain = plainProperty(findPath(object, name))
    if (!plain) return undefined
    if (name === 'rotation') return { read: () => object.angle, write: this.#turn }
    if (name === 'x' || name === 'y') return { ...plain, write: (to, edits) => this.#move(name, to as number, edits) }
    if ((name === 'scaleX' || name === 'scaleY') && 'setFrictionAir' in object)
      return {
        ...plain,
        write: (to, edits) => plain.write(Math.abs(to as number) < LEAST_MATTER_SCALE ? LEAST_MATTER_SCALE : to, edits),
      }
    return plain
  }

  space(): Space | undefined {
    const matrix = this.#object.parentContainer?.getWorldTransformMatrix()
    const plain = ({ x, y }: { x?: number; y?: number }): Place => ({ x: x as number, y: y as number })
    return (
      matrix && {
        toWorld: ({ x, y }) => plain(matrix.transformPoint(x, y)),
        fromWorld: ({ x, y }) => plain(matrix.applyInverse(x, y)),
      }
    )
  }

  #move(axis: 'x' | 'y', to: number, edits: Edits): void {
    const object = this.#object
    const by = to - object[axis]
    edits.set(object, axis, to)
    if (axis === 'y' && this.#sortByY) edits.set(object, 'depth', object.depth + by)
    if (edits.lasting) moveBody(object, axis, by)
  }

  readonly #turn = (degrees: number, edits: Edits): void =>
    edits.set(this.#object, 'rotation', (degrees * Math.PI) / 180)

  readonly #tint = (color: number, edits: Edits): void => {
    for (const corner of CORNERS) edits.set(this.#object, corner, Math.round(color))
  }
}
