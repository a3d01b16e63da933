import { ensure } from '../../common/maps.js'
import { pathProperties, QUATERNION_PROPERTIES } from '../../sequence/names.js'
import { checkPath, checkRotation, isIn3d } from './check-motion.js'
import { type Cameras, checkTrack } from './check-tracks.js'
import { eachEntry, type Loose, quote, type Report } from './entries.js'

/** Each list that drives properties, with its check and the properties of an entry. */
const DRIVERS = [
  ['tracks', checkTrack, (track: Loose): readonly unknown[] => [track.property]],
  ['paths', checkPath, (path: Loose): readonly unknown[] => pathProperties(path.orient === true, isIn3d(path))],
  ['rotations', checkRotation, (): readonly unknown[] => QUATERNION_PROPERTIES],
] as const

export function checkDrivers(data: Loose, cameras: Cameras, report: Report): void {
  /** The entry that drives each property, by binding. */
  const drivers = new Map<string, Map<string, string>>()
  const claim = (binding: string, properties: readonly unknown[], list: string, index: number): void => {
    const driven = ensure(drivers, binding, () => new Map())
    for (const property of properties) {
      if (typeof property !== 'string') continue
      const earlier = driven.get(property)
      if (!earlier) driven.set(property, `${list}[${index}]`)
      else {
        report([list, index], `${earlier} already drives ${quote(property)} of ${quote(binding)}`)
        // One fault stands for all four parts.
        if (property === QUATERNION_PROPERTIES[0]) break
      }
    }
  }
  for (const [list, check, propertiesOf] of DRIVERS) {
    eachEntry(data[list], (entry, index) => {
      check(entry, data.duration, cameras, (path, cause) => report([list, index, ...path], cause))
      if (typeof entry.binding === 'string') claim(entry.binding, propertiesOf(entry), list, index)
    })
  }
}
