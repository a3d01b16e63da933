import { AXES } from '../../../sequence/names.js'
import type { Place } from '../../../sequence/types.js'

/** In 3D if the first is. */
export function plus(place: Place, { x, y, z = 0 }: Place): Place {
  return { x: place.x + x, y: place.y + y, ...(place.z !== undefined && { z: place.z + z }) }
}

export const minus = (place: Place, { x, y, z = 0 }: Place): Place => plus(place, { x: -x, y: -y, z: -z })

export const distance = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y, (a.z ?? 0) - (b.z ?? 0))

/** As a path spells a point. */
export const numbersOf = ({ x, y, z }: Place): number[] => (z === undefined ? [x, y] : [x, y, z])

export const isAxis = (property: string): property is 'x' | 'y' | 'z' => AXES.includes(property)
