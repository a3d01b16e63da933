import { isRecord } from '../fields.js'
import { keyframesOf, type TheatreKeyframe, type TheatreSheet } from './state.js'
import { laneOf } from './values.js'

/** A prop of one of a sheet's objects. */
export interface TheatreProp {
  readonly object: string
  readonly path: readonly string[]
  /** A prop with only a static value has one key, at 0. */
  readonly frames: readonly TheatreKeyframe[]
}

export type NoteOn = (subject: string, text: string) => void

export function nameOf({ object, path }: Pick<TheatreProp, 'object' | 'path'>): string {
  return `${JSON.stringify(object)} ${path.join('.')}`
}

function parsePath(encoded: string): string[] | undefined {
  try {
    const path: unknown = JSON.parse(encoded)
    return Array.isArray(path) && path.length > 0 ? path.map(String) : undefined
  } catch {
    return undefined
  }
}

function* staticsIn(object: string, path: readonly string[], value: unknown): Generator<TheatreProp> {
  if (path.length > 0 && laneOf(value)) yield { object, path, frames: [{ position: 0, value }] }
  else if (isRecord(value)) {
    for (const [name, inner] of Object.entries(value)) yield* staticsIn(object, [...path, name], inner)
  }
}

/** The props that have a track, and those that have only a static value. */
export function propsOf(sheet: TheatreSheet, note: NoteOn): { tracked: TheatreProp[]; statics: TheatreProp[] } {
  const idOf = (object: string, path: readonly string[]): string => JSON.stringify([object, path])
  const statics = new Map(
    Object.entries(sheet.staticOverrides?.byObject ?? {})
      .flatMap(([object, values]) => [...staticsIn(object, [], values)])
      .map((prop) => [idOf(prop.object, prop.path), prop]),
  )
  const tracked: TheatreProp[] = []
  for (const [object, tracks] of Object.entries(sheet.sequence?.tracksByObject ?? {})) {
    const trackData = new Map(Object.entries(tracks?.trackData ?? {}))
    for (const [encoded, trackId] of Object.entries(tracks?.trackIdByPropPath ?? {})) {
      const path = parsePath(encoded)
      const track = trackId === null ? undefined : trackData.get(trackId)
      const skip = (cause: string): void => note(nameOf({ object, path: path ?? [encoded] }), `left out: ${cause}`)
      if (!path) skip('this is not a prop path')
      else if (!track) skip('its track has no data')
      else if (track.type !== 'BasicKeyframedTrack') skip(`Theatre does not play a track of type ${track.type}`)
      else {
        const keyed = keyframesOf(track)
        // Theatre shows the static value while a track has no keys.
        const frames = keyed.length > 0 ? keyed : statics.get(idOf(object, path))?.frames
        statics.delete(idOf(object, path))
        if (frames) tracked.push({ object, path, frames })
        else skip('its track has no keys')
      }
    }
  }
  return { tracked, statics: [...statics.values()] }
}
