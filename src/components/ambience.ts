import type { AmbienceDefinition, WhenSuppressed } from '../assets/pack.js'
import { tagsCovering } from '../common/tags.js'
import type { SoundChannel } from '../sequence/types.js'
import { defineComponent, type Row } from './define.js'

export interface SuppressionCount extends Row {
  /** How many suppressions match the source. It may sound only at zero. */
  count: number
}

/** The wish to play a loop. A new row means a new start, even for the same sound. */
export interface AmbienceSource extends Row {
  readonly id: string
  readonly category: string
  readonly sound: string
  /** Files to try, in order, where the browser cannot play `sound`. */
  readonly fallbacks: readonly string[] | undefined
  readonly channel: SoundChannel
  gain: number
  at: AmbienceDefinition['at']
  whenSuppressed: WhenSuppressed
  /** True for a track on the music deck. */
  readonly deck: boolean
  /** True while it fades out for good. */
  leaving: boolean
  readonly suppressions: SuppressionCount
  /** True from its start until it has faded out. */
  sounding: boolean
  /** True while it is silent and should keep its place, to come back there. */
  paused: boolean
  /** 0 to 1. */
  fade: number
  /** @internal Where the fade is going. */
  fadeTarget: number
  /** @internal Fade per second, signed. */
  fadeRate: number
  /** @internal True while it enters or leaves by a change of track. */
  crossfading: boolean
  /** main × channel × gain × fade × distance. */
  heard: number
  /** -1 (left) to 1 (right). */
  pan: number
}

export type VolumeChannel = 'main' | SoundChannel

/** The player's own levels. Policy never writes them. */
export interface Mixer extends Row {
  readonly volume: Record<VolumeChannel, number>
  readonly muted: Record<VolumeChannel, boolean>
  /** main × channel, with the mutes applied. */
  readonly gain: Record<SoundChannel, number>
  /** Where positional sound is heard from: the sequence's camera, else the player. */
  readonly listener: { x: number; y: number }
}

export const SuppressionCount = defineComponent<SuppressionCount>('SuppressionCount')
export const AmbienceSource = defineComponent<AmbienceSource>('AmbienceSource', {
  keysOf: ({ category }) => tagsCovering(category),
})
export const Mixer = defineComponent<Mixer>('Mixer')
