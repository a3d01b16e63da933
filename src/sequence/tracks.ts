import { flattenTracks } from './channels.js'
import type { TrackData, ValueType } from './data.js'
import { Sampler } from './sampler.js'
import { loadChannels } from './table.js'

export type { Sampler }

/** Tracks compiled on their own, as a rig's clip needs them. Channel n is track n. */
export interface CompiledTracks {
  readonly types: readonly ValueType[]
  createSampler(): Sampler
}

/** The keys must have passed `checkKeys`. */
export function compileTracks(tracks: readonly Pick<TrackData, 'type' | 'keys'>[]): CompiledTracks {
  const table = loadChannels(flattenTracks(tracks))
  return { types: table.types.slice(0, tracks.length), createSampler: () => new Sampler(table) }
}
