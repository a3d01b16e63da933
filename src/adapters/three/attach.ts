import { type Object3D, type PerspectiveCamera, Quaternion } from 'three'
import type { Edits } from '../host/edits.js'

/** The property whose text names what an object rides on. An empty one lets go. */
export const ATTACH_TO = 'attachTo'

const turn = new Quaternion()

/** Puts the object where its carrier is, turned as that is. A camera on a camera takes its lens too. */
export function ride(object: Object3D, carrier: Object3D, edits: Edits): void {
  if (edits.lasting) {
    carrier.attach(object)
    object.position.set(0, 0, 0)
    object.quaternion.identity()
    return
  }
  carrier.getWorldPosition(object.position)
  carrier.getWorldQuaternion(object.quaternion)
  if (object.parent) {
    object.parent.worldToLocal(object.position)
    object.quaternion.premultiply(object.parent.getWorldQuaternion(turn).invert())
  }
  if ('fov' in object && 'fov' in carrier) edits.set(object as PerspectiveCamera, 'fov', carrier.fov as number)
}
