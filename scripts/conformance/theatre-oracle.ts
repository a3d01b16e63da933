import { createRequire } from 'node:module'
import type * as Theatre from '@theatre/core'

// Its CommonJS bundle hides its named exports from an ES import.
const { getProject, types } = createRequire(import.meta.url)('@theatre/core') as typeof Theatre

export interface Keyframe {
  position: number
  value: unknown
}

interface ObjectTracks {
  trackIdByPropPath: Record<string, string>
  trackData: Record<string, { keyframes: Keyframe[] } | undefined>
}

export interface State {
  sheetsById: Record<string, { sequence?: { length?: number; tracksByObject: Record<string, ObjectTracks> } }>
}

/** One keyed prop, as `@theatre/core` plays it. */
export interface OracleTrack {
  readonly sheet: string
  readonly object: string
  readonly property: string
  readonly length: number
  readonly keyframes: readonly Keyframe[]
  /** Times must ascend, since Theatre's answer for unsorted keys depends on where it was before. */
  valuesAt(times: readonly number[]): unknown[]
}

function propFor(value: unknown): Theatre.UnknownShorthandCompoundProps[string] {
  if (typeof value === 'number') return types.number(0)
  if (typeof value === 'boolean') return types.boolean(false)
  if (typeof value === 'string') return types.string('')
  const { type } = value as { type?: string }
  return type === 'image' ? types.image('') : type === 'file' ? types.file('') : types.rgba()
}

let projects = 0

/** An export holds no prop types, and its names need not be valid in code, so each track plays in a project of its own. */
function play(track: unknown, first: unknown, length: number | undefined, times: readonly number[]): unknown[] {
  const tracksByObject = { object: { trackIdByPropPath: { '["prop"]': 'track' }, trackData: { track } } }
  const sequence = { type: 'PositionalSequence', subUnitsPerUnit: 30, length, tracksByObject }
  const sheetsById = { sheet: { staticOverrides: { byObject: {} }, sequence } }
  const state = { definitionVersion: '0.4.0', revisionHistory: [], sheetsById }
  const sheet = getProject(`oracle ${++projects}`, { state }).sheet('sheet')
  const object = sheet.object('object', { prop: propFor(first) })
  return times.map((time) => {
    sheet.sequence.position = time
    return object.value.prop
  })
}

export function* oracleTracks(state: State): Generator<OracleTrack> {
  for (const [sheet, { sequence }] of Object.entries(state.sheetsById)) {
    for (const [object, tracks] of Object.entries(sequence?.tracksByObject ?? {})) {
      for (const [path, id] of Object.entries(tracks.trackIdByPropPath ?? {})) {
        const track = tracks.trackData[id]
        if (!track?.keyframes.length) continue
        yield {
          sheet,
          object,
          property: JSON.parse(path).join('.'),
          length: sequence?.length ?? 10,
          keyframes: track.keyframes,
          valuesAt: (times) => play(track, track.keyframes[0].value, sequence?.length, times),
        }
      }
    }
  }
}
