import type { BindingPose, PropertyValue } from '../../sequence/types.js'
import type { Driver } from './drivers.js'

/** Where a dotted name, such as `material.opacity`, leads on an object. */
export interface PropertyPath {
  readonly owner: Record<string, unknown>
  readonly key: string
}

/** Undefined unless the object has that property. A file's names never reach a prototype or a function. */
export function findProperty(object: unknown, path: string): PropertyPath | undefined {
  const keys = path.split('.')
  let owner = object
  for (const [index, key] of keys.entries()) {
    if (typeof owner !== 'object' || owner === null || !(key in owner) || key in Object.prototype) return undefined
    if (index === keys.length - 1) return { owner: owner as Record<string, unknown>, key }
    owner = (owner as Record<string, unknown>)[key]
  }
  return undefined
}

/** Writes a value over one of its own type. A property that has only a getter is left alone. */
export function writeProperty({ owner, key }: PropertyPath, value: PropertyValue | undefined): boolean {
  return typeof owner[key] === typeof value && Reflect.set(owner, key, value)
}

/** Drives a number, boolean or text that an adapter has no faster way to write. */
export function driveProperty(path: PropertyPath, values: BindingPose, property: string): Driver {
  let own: unknown
  let written = false
  return {
    apply() {
      own = path.owner[path.key]
      written = writeProperty(path, values.get(property))
    },
    restore() {
      if (written) path.owner[path.key] = own
    },
  }
}
