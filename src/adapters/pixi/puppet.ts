import { type Container, DEG_TO_RAD, Matrix, Sprite } from 'pixi.js'
import type { Place } from '../../sequence/types.js'
import type { Edits } from '../host/edits.js'
import { findPath, plainProperty } from '../host/property-path.js'
import type { Clips, Property, Puppet, Space } from '../host/puppet.js'

/** CRADL's own names, as paths on a container. */
const ALIASES = new Map([
  ['x', 'position.x'],
  ['y', 'position.y'],
  ['scaleX', 'scale.x'],
  ['scaleY', 'scale.y'],
])

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value))

/** How to read and write one container. */
export class ContainerPuppet implements Puppet {
  readonly container: Container
  readonly clips: Clips | undefined
  readonly mirror: Property<boolean> | undefined
  readonly #isWorld: (container: Container) => boolean

  constructor(
    container: Container,
    clips: Clips | undefined,
    isWorld: (container: Container) => boolean = () => false,
  ) {
    this.container = container
    this.clips = clips
    this.#isWorld = isWorld
    // Any other container may hold words, which must not read backwards.
    if (clips || container instanceof Sprite) this.mirror = { read: () => container.scale.x < 0, write: this.#mirror }
  }

  property(name: string): Property | undefined {
    const { container } = this
    if (name === 'rotation')
      return {
        read: () => container.angle,
        write: (to, edits) => edits.set(container, 'rotation', Number(to) * DEG_TO_RAD),
      }
    if (name === 'alpha')
      return { read: () => container.alpha, write: (to, edits) => edits.set(container, 'alpha', within(Number(to), 1)) }
    if (name === 'tint') return { isColor: true, read: () => container.tint, write: this.#tint }
    return plainProperty(findPath(container, ALIASES.get(name) ?? name))
  }

  space(): Space | undefined {
    if (!this.container.parent || this.#isWorld(this.container.parent)) return undefined
    const matrix = matrixWithin(this.container.parent, this.#isWorld)
    const plain = ({ x, y }: Place): Place => ({ x, y })
    return (
      matrix && {
        toWorld: (place) => plain(matrix.apply(place)),
        fromWorld: (place) => plain(matrix.applyInverse(place)),
      }
    )
  }

  readonly #tint = (color: number, edits: Edits): void =>
    edits.set(this.container, 'tint', within(Math.round(color), 0xffffff))

  /** About its own middle, so that it stays where it stands whatever its anchor. */
  readonly #mirror = (mirrored: boolean, edits: Edits): void => {
    const { container } = this
    if (mirrored === container.scale.x < 0) return
    edits.set(container.scale, 'x', -container.scale.x)
    if (container instanceof Sprite && container.anchor.x % 1 === 0)
      edits.set(container.anchor, 'x', 1 - container.anchor.x)
  }
}

/** From a container's own space to that of the world above it. Undefined if it is in no world. */
export function matrixWithin(container: Container, isWorld: (container: Container) => boolean): Matrix | undefined {
  if (isWorld(container)) return new Matrix()
  const above = container.parent ? matrixWithin(container.parent, isWorld) : undefined
  if (above) container.updateLocalTransform()
  return above?.append(container.localTransform)
}
