import { MathUtils, type Object3D, Quaternion, Vector3 } from 'three'
import type { Property } from '../host/puppet.js'

const UP = new Vector3(0, 1, 0)
const AXES = ['x', 'y', 'z'] as const
const PARTS = [...AXES, 'w'] as const
const front = new Vector3()
const turn = new Quaternion()
const world = new Quaternion()

/** A turn of over 90° about y comes back from a quaternion as upside down twice. This is the same turn, the plain way up. */
function uprightAngles({ rotation: { x, y, z, order } }: Object3D): [x: number, y: number, z: number] {
  const flipped = order === 'XYZ' && Math.abs(x) > Math.PI / 2 && Math.abs(z) > Math.PI / 2
  if (!flipped) return [x, y, z]
  return [x - Math.sign(x) * Math.PI, (y < 0 ? -Math.PI : Math.PI) - y, z - Math.sign(z) * Math.PI]
}

/** The way that its front points on the ground. A model that was stood up from lying on its back faces along its -y. */
export function headingOf(object: Object3D, model: { readonly forward: number }): Property<number> {
  function read(): number {
    front.set(0, 0, model.forward).applyQuaternion(object.getWorldQuaternion(world))
    if (Math.abs(front.y) > 0.999) front.set(0, -Math.sign(front.y), 0).applyQuaternion(world)
    return Math.atan2(front.z, front.x) * MathUtils.RAD2DEG
  }
  return {
    read,
    write(heading) {
      const by = (read() - heading) * MathUtils.DEG2RAD
      const up = front.copy(UP)
      if (object.parent) up.applyQuaternion(object.parent.getWorldQuaternion(world).invert())
      object.quaternion.premultiply(turn.setFromAxisAngle(up, by))
      // Games read `rotation.y` for the way that one faces.
      const { x, y, z, w } = object.quaternion
      if (Math.abs(x) + Math.abs(z) < 1e-9) object.rotation.set(0, 2 * Math.atan(y / w), 0)
    },
  }
}

/** `rotation.y`, `quaternion.w` and their kin. */
export function turnProperty(object: Object3D, name: string): Property<number> | undefined {
  const axis = AXES.findIndex((part) => name === `rotation.${part}`)
  if (axis >= 0) return angleOf(object, axis)
  const part = PARTS.find((candidate) => name === `quaternion.${candidate}`)
  if (!part) return undefined
  const { quaternion } = object
  return {
    // A rotation has two quaternions. Easing to the farther one would turn the long way round.
    read(shown) {
      const dot = PARTS.reduce((sum, each) => sum + quaternion[each] * Number(shown?.get(`quaternion.${each}`)), 0)
      return dot < 0 ? -quaternion[part] : quaternion[part]
    },
    write(value, { lasting }) {
      quaternion[part] = value
      // An exit blend mixes the four as plain numbers.
      if (part === 'w' && !lasting) quaternion.normalize()
    },
  }
}

function angleOf(object: Object3D, axis: number): Property<number> {
  const { rotation } = object
  return {
    read: () => uprightAngles(object)[axis],
    write(value) {
      // The angles that a scene has just written are as it means them, however they look.
      const [x, y, z] = written.get(object) ?? []
      const same = x === rotation.x && y === rotation.y && z === rotation.z
      const angles: [number, number, number] = same ? [x, y, z] : uprightAngles(object)
      angles[axis] = value
      rotation.set(...angles)
      written.set(object, angles)
    },
  }
}

const written = new WeakMap<Object3D, readonly number[]>()
