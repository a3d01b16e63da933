import { readSequence } from '../../src/assets/sequence/read.js'
import { importTheatre } from '../../src/assets/theatre/convert.js'
import { nowhere } from '../../src/sequence/pose.js'
import type { PropertyValue } from '../../src/sequence/types.js'
import { type OracleTrack, oracleTracks } from './theatre-oracle.js'

/**
 * The largest error allowed: for a number, as a share of the track's range of values; for a colour, in levels of 255,
 * since our keys and results are both rounded to 8 bits; and none for a stepped value.
 */
export const TOLERANCE = { number: 1e-4, color: 2, stepped: 0 } as const

export interface Comparison {
  readonly name: string
  readonly kind: keyof typeof TOLERANCE
  readonly error: number
  readonly time: number
}

/** Where the import moves the tracks that a reserved binding cannot take. */
const NEW_HOMES = new Map([
  ['Player', 'PlayerProxy'],
  ['Screen', 'ScreenObject'],
])

type Asset = { id?: string }
type Rgba = Record<'r' | 'g' | 'b' | 'a', number>
type Reader = (property: string, time: number) => PropertyValue | undefined

/** An even grid, every key, either side of it, points along every stretch, and a time past the end. */
function timesFor({ length, keyframes }: OracleTrack, steps: number): number[] {
  const grid = Array.from({ length: steps + 1 }, (_, step) => (length * step) / steps)
  const nearKeys = keyframes.flatMap(({ position }, index) => {
    const stretch = (keyframes[index + 1]?.position ?? position) - position
    return [position - 1e-3, position + 1e-3, ...[0, 0.13, 0.37, 0.5, 0.71, 0.93].map((at) => position + stretch * at)]
  })
  return [...grid, ...nearKeys, length + 1].filter((time) => time >= 0).sort((a, b) => a - b)
}

function compareTrack(track: OracleTrack, read: Reader, steps: number): Comparison {
  const { property } = track
  const asked = timesFor(track, steps)
  const answers = track.valuesAt(asked)
  // Theatre divides 0 by 0 on a key that shares its position with the next.
  const isAnswered = (_: unknown, index: number): boolean => !Number.isNaN((answers[index] as Rgba).r ?? answers[index])
  const [times, expected] = [asked.filter(isAnswered), answers.filter(isAnswered)]
  const isColor = typeof expected[0] === 'object' && 'r' in (expected[0] as object)
  const kind = typeof expected[0] === 'number' ? 'number' : isColor ? 'color' : 'stepped'
  const numbers = kind === 'number' ? (expected as number[]) : [0]
  const range = Math.max(...numbers) - Math.min(...numbers) || 1
  const errorAt = (time: number, theirs: unknown): number => {
    const ours = read(property, time)
    if (ours === undefined) return Infinity
    if (kind === 'number') return Math.abs(Number(ours) - Number(theirs)) / range
    if (kind === 'stepped') return ours === (typeof theirs === 'object' ? ((theirs as Asset).id ?? '') : theirs) ? 0 : 1
    const { r, g, b, a } = theirs as Rgba
    const alpha = Math.min(1, Math.max(0, Number(read(`${property}.a`, time) ?? 1)))
    const errors = [b, g, r].map((level, byte) => Math.abs(((Number(ours) >> (8 * byte)) & 255) - level * 255))
    return Math.max(...errors, Math.abs(alpha - a) * 255)
  }
  const errors = times.map((time, index) => errorAt(time, expected[index]))
  const error = Math.max(...errors)
  return { name: `${track.sheet} / ${track.object} / ${property}`, kind, error, time: times[errors.indexOf(error)] }
}

export function agrees({ kind, error }: Comparison): boolean {
  return error <= TOLERANCE[kind]
}

/** Imports an export, reads the result back as a file, and compares every keyed track with `@theatre/core`. */
export function compareWithTheatre(text: string, file: string, steps = 500): Comparison[] {
  const poses = new Map(
    Array.from(importTheatre(text, file).sequences, ([sheet, data]) => {
      return [sheet, readSequence(file, () => JSON.stringify(data)).createPose()]
    }),
  )
  return Array.from(oracleTracks(JSON.parse(text.replace(/^\uFEFF/, ''))), (track) => {
    const pose = poses.get(track.sheet)
    const homes = [track.object, NEW_HOMES.get(track.object)]
    const read: Reader = (property, time) => {
      pose?.sample(time, nowhere)
      const found = pose?.bindings.find((one) => homes.includes(one.binding) && one.properties.includes(property))
      if (found || track.object !== 'Screen') return found?.get(property)
      return property === 'fade' || property === 'letterbox' ? pose?.[property] : undefined
    }
    return compareTrack(track, read, steps)
  })
}
