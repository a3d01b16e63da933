import type { Object3D } from 'three'

export function isWithin(part: Object3D | null, whole: Object3D): boolean {
  return part !== null && (part === whole || isWithin(part.parent, whole))
}

export function isInScene(object: Object3D | null): boolean {
  return object !== null && ('isScene' in object || isInScene(object.parent))
}
