import { pathProperties, QUATERNION_PROPERTIES } from '../../sequence/names.js'
import type { FaultAtPath } from '../fault.js'
import { checkPath, checkRotation, isIn3d } from './check-motion.js'
import { type Cameras, checkTrack } from './check-tracks.js'
import { entriesOf, type Loose, quote } from './entries.js'

/** Each list that drives properties, with its check and the properties of an entry. */
const DRIVERS = [
  ['tracks', checkTrack, (track: Loose): readonly unknown[] => [track.property]],
  ['paths', checkPath, (path: Loose): readonly unknown[] => pathProperties(path.orient === true, isIn3d(path))],
  ['rotations', checkRotation, (): readonly unknown[] => QUATERNION_PROPERTIES],
] as const

export function* checkDrivers(data: Loose, cameras: Cameras): Generator<FaultAtPath> {
  const drivers = new Map<unknown, Map<unknown, string>>()
  for (const [list, check, propertiesOf] of DRIVERS) {
    for (const [entry, index] of entriesOf(data[list])) {
      for (const { path, cause } of check(entry, data.duration, cameras)) yield { path: [list, index, ...path], cause }
      if (typeof entry.binding !== 'string') continue
      const driven = drivers.get(entry.binding) ?? new Map<unknown, string>()
      drivers.set(entry.binding, driven)
      for (const property of propertiesOf(entry)) {
        if (typeof property !== 'string') continue
        const earlier = driven.get(property)
        if (!earlier) driven.set(property, `${list}[${index}]`)
        else {
          yield {
            path: [list, index],
            cause: `${earlier} already drives ${quote(property)} of ${quote(entry.binding)}`,
          }
          // One fault stands for all four parts.
          if (property === QUATERNION_PROPERTIES[0]) break
        }
      }
    }
  }
}
