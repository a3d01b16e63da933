import { type Color, type Mesh, type Object3D, type PerspectiveCamera, Quaternion } from 'three'
import type { BindingPose, Place, PropertyValue } from '../../sequence/types.js'
import type { Driver } from '../host/drivers.js'
import { driveProperty, findProperty, type PropertyPath, writeProperty } from '../host/property-path.js'

/** CRADL's own names, as paths on an object. */
const ALIASES = new Map([
  ['x', 'position.x'],
  ['y', 'position.y'],
  ['z', 'position.z'],
  ['scaleX', 'scale.x'],
  ['scaleY', 'scale.y'],
  ['scaleZ', 'scale.z'],
  ['alpha', 'opacity'],
  ['tint', 'color'],
])

const QUATERNION = ['quaternion.x', 'quaternion.y', 'quaternion.z', 'quaternion.w']

/** The property on the object itself, or else on each of its materials. */
function pathsOf(object: Object3D, property: string): PropertyPath[] {
  const name = ALIASES.get(property) ?? property
  const own = findProperty(object, name)
  return own ? [own] : [(object as Mesh).material].flat().flatMap((material) => findProperty(material, name) ?? [])
}

function colorAt({ owner, key }: PropertyPath): Color | undefined {
  return (owner[key] as Color | null)?.isColor ? (owner[key] as Color) : undefined
}

function driveColor(color: Color, values: BindingPose, property: string): Driver {
  const own = color.clone()
  return {
    apply() {
      own.copy(color)
      const value = values.get(property)
      if (typeof value === 'number') color.setHex(value)
    },
    restore: () => void color.copy(own),
  }
}

export function driversFor(object: Object3D, values: BindingPose, property: string): Driver[] {
  return pathsOf(object, property).map((path) => {
    const color = colorAt(path)
    return color ? driveColor(color, values, property) : driveProperty(path, values, property)
  })
}

/** Makes a value the object's own for good. */
export function keepValue(object: Object3D, property: string, value: PropertyValue): void {
  if (property === 'scale' && typeof value === 'number') object.scale.setScalar(value)
  for (const path of pathsOf(object, property)) {
    if (!writeProperty(path, value) && typeof value === 'number') colorAt(path)?.setHex(value)
  }
  if (!object.matrixAutoUpdate) object.updateMatrix()
  ;(object as Partial<PerspectiveCamera>).updateProjectionMatrix?.()
}

/** The object's own place, and its own number for each property in `driven`, which is what an exit blend eases to. */
export function poseOf(object: Object3D, driven: BindingPose | undefined): Place {
  const { x, y, z } = object.position
  const pose: Record<string, number> = { x, y, z, scale: object.scale.x }
  for (const property of driven?.properties ?? []) {
    const [path] = pathsOf(object, property)
    const own = path?.owner[path.key]
    if (typeof own === 'number') pose[property] = own
  }
  if (driven?.properties.includes('quaternion.w')) {
    // A rotation has two quaternions. Easing to the farther one would turn the long way round.
    const shown = new Quaternion().fromArray(QUATERNION.map((part) => Number(driven.get(part))))
    if (shown.dot(object.quaternion) < 0) for (const part of QUATERNION) pose[part] *= -1
  }
  return pose as unknown as Place
}
