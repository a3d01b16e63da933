import type { Object3D } from 'three'

export function isInScene(object: Object3D | null): boolean {
  return object !== null && ('isScene' in object || isInScene(object.parent))
}
