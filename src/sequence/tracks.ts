import { compileChannels, simpleChannel, valueTypeOf } from './channels.js'
import type { TrackData, ValueType } from './data.js'
import { Sampler } from './sampler.js'

export type { Sampler }

/** Tracks compiled on their own, as a rig's clip needs them. Channel n is track n. */
export interface CompiledTracks {
  readonly types: readonly ValueType[]
  createSampler(): Sampler
}

/** The keys must have passed `checkKeys`. */
export function compileTracks(tracks: readonly Pick<TrackData, 'type' | 'keys'>[]): CompiledTracks {
  const table = compileChannels(tracks.map((track) => simpleChannel(valueTypeOf(track), track.keys)))
  return { types: table.types, createSampler: () => new Sampler(table) }
}
