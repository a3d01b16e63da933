import { coneOf, formatColor, fromConesInPlace } from '../../sequence/color.js'
import type { ValueType } from '../../sequence/data.js'
import { RADIANS } from '../../sequence/quaternion.js'
import type { PropertyValue } from '../../sequence/types.js'
import { isRecord } from '../fields.js'

type Rgba = Readonly<Record<'r' | 'g' | 'b' | 'a', number>>

/** One of our values that a Theatre value holds. A colour holds two, since ours have no alpha. */
export interface Lane {
  readonly type: ValueType
  read(value: unknown): PropertyValue
  /** Absent for stepped values. */
  mix?(from: unknown, to: unknown, progress: number): PropertyValue
}

function isRgba(value: unknown): value is Rgba {
  return isRecord(value) && ['r', 'g', 'b', 'a'].every((name) => typeof value[name] === 'number')
}

function unit(level: number): number {
  return Math.min(1, Math.max(0, level))
}

function packed(value: unknown): number {
  const { r, g, b } = value as Rgba
  return [r, g, b].reduce((color, level) => (color << 8) | Math.round(unit(level) * 255), 0)
}

function numeric(read: (value: unknown) => number): Lane {
  return { type: 'number', read, mix: (from, to, progress) => read(from) + (read(to) - read(from)) * progress }
}

export const NUMBER = numeric(Number)
export const DEGREES_AS_RADIANS = numeric((value) => Number(value) * RADIANS)
const BOOLEAN: Lane = { type: 'boolean', read: Boolean }
const STRING: Lane = { type: 'string', read: String }
const ASSET: Lane = { type: 'string', read: (value) => String((value as { id?: unknown }).id ?? '') }

export const ALPHA = numeric((value) => unit((value as Rgba).a))
export const COLOR: Lane = {
  type: 'color',
  read: (value) => formatColor(packed(value)),
  mix(from, to, progress) {
    const cones = Float64Array.from([0, 1, 2], (cone) => {
      const [start, end] = [from, to].map((color) => coneOf(packed(color), cone))
      return start + (end - start) * progress
    })
    fromConesInPlace(cones, 0, 1)
    return formatColor(cones[0])
  },
}

/** Undefined for a value that no prop type of Theatre's would accept. */
export function laneOf(value: unknown): Lane | undefined {
  if (Number.isFinite(value)) return NUMBER
  if (typeof value === 'boolean') return BOOLEAN
  if (typeof value === 'string') return STRING
  if (isRgba(value)) return COLOR
  return isRecord(value) && (value.type === 'image' || value.type === 'file') ? ASSET : undefined
}
