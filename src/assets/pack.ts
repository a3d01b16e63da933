import type { SoundChannel } from '../sequence/types.js'

interface Annotated {
  /** The host's own data. CRADL never reads it. */
  readonly meta?: unknown
}

export interface CutsceneDefinition extends Annotated {
  readonly sequence: string
  /** Default: true. */
  readonly skippable?: boolean
}

export interface IntroDefinition extends CutsceneDefinition {
  /** Default: `oncePerLaunch`. */
  readonly cadence?: 'oncePerLaunch' | 'everyEntry'
}

export interface AmbienceDefinition extends Annotated {
  readonly id: string
  readonly category: string
  readonly sound: string
  /** Default: 1. */
  readonly gain?: number
  /** Default: `music` under `Ambience.Music`, else `sfx`. */
  readonly channel?: SoundChannel
  /** Makes the source positional: full at the point, silent from `radius` away. */
  readonly at?: { readonly x: number; readonly y: number; readonly radius: number }
}

export interface LevelDefinition extends Annotated {
  readonly name?: string
  readonly intro?: IntroDefinition
  readonly ambience?: readonly AmbienceDefinition[]
  /** The track that the music deck starts on arrival. */
  readonly music?: string
}

export interface LoadoutDefinition extends Annotated {
  readonly name?: string
  readonly icon?: string
  /** The ship's rig, which the intro's proxy wears. */
  readonly visuals: string
  readonly cockpit?: string
}

export interface PilotDefinition extends Annotated {
  readonly name: string
  readonly icon: string
  readonly slot: string
  readonly visuals?: string
}

export interface EffectDefinition extends Annotated {
  readonly sound: string
  /** Default: 1. */
  readonly gain?: number
}

export interface LanguageDefinition extends Annotated {
  /** By subtitle id. */
  readonly subtitles?: Readonly<Record<string, { readonly speaker?: string; readonly text: string }>>
  /** Sound files, by the id of a sequence's sound. */
  readonly voices?: Readonly<Record<string, string>>
}

/** A content pack, as its file spells it. */
export interface ContentPack extends Annotated {
  readonly $schema?: string
  readonly version: number
  readonly levels: Readonly<Record<string, LevelDefinition>>
  readonly loadouts?: Readonly<Record<string, LoadoutDefinition>>
  readonly pilots?: Readonly<Record<string, PilotDefinition>>
  readonly cutscenes?: Readonly<Record<string, CutsceneDefinition>>
  readonly effects?: Readonly<Record<string, EffectDefinition>>
  readonly languages?: Readonly<Record<string, LanguageDefinition>>
}
