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

interface Driver {
  readonly list: string
  readonly index: number
  readonly properties: readonly unknown[]
}

export function checkDrivers(data: Loose, cameras: Cameras, report: Report): void {
  /** A binding's first driver; and once it has a second, the driver of each of its properties. */
  const drivers = new Map<string, Driver | Map<unknown, Driver>>()
  const claim = (binding: string, driver: Driver): void => {
    const known = drivers.get(binding)
    if (!known) return void drivers.set(binding, driver)
    const driven = known instanceof Map ? known : new Map(known.properties.map((property) => [property, known]))
    if (driven !== known) drivers.set(binding, driven)
    for (const property of driver.properties) {
      if (typeof property !== 'string') continue
      const earlier = driven.get(property)
      if (!earlier) driven.set(property, driver)
      else {
        const cause = `${earlier.list}[${earlier.index}] already drives ${quote(property)} of ${quote(binding)}`
        report([driver.list, driver.index], cause)
        // One fault stands for all four parts.
        if (property === QUATERNION_PROPERTIES[0]) break
      }
    }
  }
  for (const [list, check, propertiesOf] of DRIVERS) {
    eachEntry(data[list], (entry, index) => {
      check(entry, data.duration, cameras, (path, cause) => report([list, index, ...path], cause))
      if (typeof entry.binding === 'string') claim(entry.binding, { list, index, properties: propertiesOf(entry) })
    })
  }
}
