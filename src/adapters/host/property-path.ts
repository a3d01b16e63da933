import type { PropertyValue } from '../../sequence/types.js'
import type { Property } from './puppet.js'

/** Where a dotted name, such as `material.opacity`, leads on an object. */
export interface PropertyPath {
  readonly owner: Record<string, unknown>
  readonly key: string
}

/** Undefined unless the object has that property. A file's names never reach a prototype or a function. */
export function findPath(object: unknown, path: string): PropertyPath | undefined {
  const keys = path.split('.')
  let owner = object
  for (const [index, key] of keys.entries()) {
    if (typeof owner !== 'object' || owner === null || !(key in owner) || key in Object.prototype) return undefined
    if (index === keys.length - 1) return { owner: owner as Record<string, unknown>, key }
    owner = (owner as Record<string, unknown>)[key]
  }
  return undefined
}

/** A number, boolean or text that is written as it is. One that has only a getter is none. */
export function plainProperty(path: PropertyPath | undefined): Property | undefined {
  if (!path) return undefined
  const { owner } = path
  // A piece of a split text is compared letter by letter, until it has been used as a key.
  const [key] = Object.keys({ [path.key]: true })
  if (!['number', 'boolean', 'string'].includes(typeof owner[key]) || !isWritable(owner, key)) return undefined
  return { read: () => owner[key] as PropertyValue, write: (value, edits) => edits.set(owner, key, value) }
}

function isWritable(owner: object, key: string): boolean {
  const descriptor = Object.getOwnPropertyDescriptor(owner, key)
  return descriptor ? Boolean(descriptor.writable ?? descriptor.set) : isWritable(Object.getPrototypeOf(owner), key)
}
