import type { Color, Mesh, Object3D } from 'three'
import { findPath, type PropertyPath, plainProperty } from '../host/property-path.js'
import type { Property } from '../host/puppet.js'

/** CRADL's own names, as paths on an object. */
const ALIASES = new Map([
  ['x', 'position.x'],
  ['y', 'position.y'],
  ['z', 'position.z'],
  ['scaleX', 'scale.x'],
  ['scaleY', 'scale.y'],
  ['scaleZ', 'scale.z'],
])

/** The property on the object itself, or else on each of its materials, or else the morph of that name on its meshes. */
export function propertyOf(object: Object3D, name: string): Property | undefined {
  const path = ALIASES.get(name) ?? name
  const own = propertyAt(findPath(object, path))
  if (own) return own
  const ofMaterials = [(object as Mesh).material].flat().map((material) => propertyAt(findPath(material, path)))
  return together(ofMaterials) ?? together(morphsOf(object, name).map(plainProperty))
}

function propertyAt(path: PropertyPath | undefined): Property | undefined {
  const color = path?.owner[path.key] as Color | undefined
  if (!color?.isColor) return plainProperty(path)
  return {
    isColor: true,
    read: () => color.getHex(),
    write(hex, edits) {
      for (const part of ['r', 'g', 'b'] as const) edits.set(color, part, 0)
      color.setHex(hex as number)
    },
  }
}

function morphsOf(root: Object3D, name: string): PropertyPath[] {
  const paths: PropertyPath[] = []
  root.traverse((object) => {
    const { morphTargetDictionary: indices, morphTargetInfluences: owner } = object as Mesh
    if (!indices || !owner) return
    const key = Object.hasOwn(indices, name) ? indices[name] : /^morphTargetInfluences\.(\d+)$/.exec(name)?.[1]
    if (key !== undefined) paths.push({ owner: owner as never, key: String(key) })
  })
  return paths
}

function together(found: readonly (Property | undefined)[]): Property | undefined {
  const all = found.filter((property) => property !== undefined)
  if (all.length < 2) return all[0]
  return {
    ...all[0],
    write(value, edits) {
      for (const property of all) property.write(value, edits)
    },
  }
}
