import type { TextStyle } from '../common/markup.js'
import type { SoundChannel } from '../sequence/types.js'

export interface Annotated {
  /** The game's own data. CRADL never reads it. */
  readonly meta?: unknown
}

/** A sound's file, or several of which the first that the browser can play is used. */
export type SoundFiles = string | readonly string[]

/** How a foreground playback gives the game back. `blend` is in seconds. */
export type ExitStyle = 'fade' | 'cut' | { readonly blend: number }

/** What a source does while it is suppressed. `duck` is the share of its volume that is left. */
export type WhenSuppressed = 'stop' | 'pause' | { readonly duck: number }

/** What intros and cutscenes have in common. */
export interface SceneDefinition extends Annotated {
  /** Any of `input`, `hud`, `ambience` and single ambience categories. Default: the first three. */
  readonly holds?: readonly string[]
  /** Default: `fade` for a sequence, and `cut` for a story. */
  readonly exit?: ExitStyle
  /** `seen` allows a skip once the scene has been completed. Default: true. */
  readonly skippable?: boolean | 'seen'
}

/** Names either a `sequence` or a `story`. */
export interface CutsceneDefinition extends SceneDefinition {
  readonly sequence?: string
  readonly story?: string
  /** Where the story starts. Default: its top. */
  readonly knot?: string
  /** For a sequence in the background. Default: false. */
  readonly loop?: boolean
  /** The reason of its holds, and the input context that it maps. Default: `Cinematic.Cutscene`. */
  readonly tag?: string
  /** `once` is once for each save: a later play ends at once, as `seen`. Default: it plays every time. */
  readonly cadence?: 'once'
}

export interface IntroDefinition extends SceneDefinition {
  readonly sequence: string
  /** `once` is once for each save. Default: `oncePerLaunch`. */
  readonly cadence?: 'oncePerLaunch' | 'everyEntry' | 'once'
}

export interface SpeakerDefinition extends Annotated {
  /** A rig, a sprite sheet or a picture. */
  readonly portrait?: string
  /** The pilot that this speaker is. While that pilot is seated, the HUD's portrait speaks its background lines. */
  readonly pilot?: string
  /** The CSS colour of its name. */
  readonly color?: string
  /** The id of one of the pack's `effects`, which plays as a line without a voice appears. */
  readonly blip?: string
  /** Whether its lines show in a speech bubble. Default: false. */
  readonly bubble?: boolean
  /** The binding that its bubble points at. Default: the speaker's name. */
  readonly actor?: string
}

export interface ActorDefinition extends Annotated {
  /** How fast it walks, in world units a second. Default: the setting `walkSpeed`. */
  readonly speed?: number
}

export interface AmbienceDefinition extends Annotated {
  readonly id: string
  readonly category: string
  readonly sound: SoundFiles
  /** Default: 1. */
  readonly gain?: number
  /** Default: `stop`. */
  readonly whenSuppressed?: WhenSuppressed
  /** Default: `music` under `Ambience.Music`, else `sfx`. */
  readonly channel?: SoundChannel
  /** Makes the source positional: full at the point, silent from `radius` away. */
  readonly at?: { readonly x: number; readonly y: number; readonly radius: number }
}

/** A picture with its top left corner at `x`, `y` (default: centred on the origin), and `scale` world units a pixel. */
export interface Backdrop {
  readonly image: string
  readonly x?: number
  readonly y?: number
  readonly scale?: number
}

export interface LevelDefinition extends Annotated {
  readonly name?: string
  readonly intro?: IntroDefinition
  readonly ambience?: readonly AmbienceDefinition[]
  /** The track that the music deck starts on arrival. */
  readonly music?: SoundFiles
  /** What the deck does in this level while it is suppressed. Default: `stop`. */
  readonly musicWhenSuppressed?: WhenSuppressed
  /** A picture of the level, for the editor alone. */
  readonly backdrop?: Backdrop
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
  readonly sound: SoundFiles
  /** Default: 1. */
  readonly gain?: number
}

export interface TranslatedLine {
  /** May hold the story's variables, as `{name}`, and ICU's `plural` and `select`. */
  readonly text: string
  readonly speaker?: string
  /** A fingerprint of the text that was translated, by which a stale translation is known. */
  readonly from?: string
}

/** A language, in the pack or in a file of its own. Its paths are relative to the file that it stands in. */
export interface LanguageDefinition extends Annotated {
  /** The tag whose plural rules and numbers it follows. Default: its id. */
  readonly locale?: string
  /** By the id of a subtitle or of a story's line or choice. */
  readonly subtitles?: Readonly<Record<string, TranslatedLine>>
  /** By the id of a sequence's sound or of a story's line. */
  readonly voices?: Readonly<Record<string, SoundFiles>>
  /** This language's own subtitle files, by the file that each replaces. */
  readonly files?: Readonly<Record<string, string>>
  /** The names that players see, by speaker. */
  readonly speakers?: Readonly<Record<string, string>>
  /** The own words of the dialogue box and the overlay, such as `skip`. */
  readonly words?: Readonly<Record<string, string>>
}

/** A content pack, as its file spells it. A file without `levels` reads as having none. */
export interface ContentPack extends Annotated {
  readonly $schema?: string
  readonly version: number
  readonly levels: Readonly<Record<string, LevelDefinition>>
  readonly loadouts?: Readonly<Record<string, LoadoutDefinition>>
  readonly pilots?: Readonly<Record<string, PilotDefinition>>
  readonly cutscenes?: Readonly<Record<string, CutsceneDefinition>>
  readonly speakers?: Readonly<Record<string, SpeakerDefinition>>
  /** The pack's own markup, by the name of its tag. */
  readonly styles?: Readonly<Record<string, TextStyle & Annotated>>
  /** By binding. */
  readonly actors?: Readonly<Record<string, ActorDefinition>>
  /** The pictures that the direction `emote` shows, by name. */
  readonly emotes?: Readonly<Record<string, string>>
  /** The names of the game's own directions. */
  readonly commands?: readonly string[]
  /**
   * The new names of cutscenes, levels, loadouts, pilots, languages, story files, knots, stitches, labels, variables,
   * list items, choices, cues and signals, by the names that old saves know.
   */
  readonly renamed?: Readonly<Record<string, string>>
  /** The voices of stories' lines, by id, where the player's language has none. A built pack gains each story's as that loads. */
  readonly voices?: Readonly<Record<string, SoundFiles>>
  readonly effects?: Readonly<Record<string, EffectDefinition>>
  /** Each is the path of a language's file, or the language itself. */
  readonly languages?: Readonly<Record<string, string | LanguageDefinition>>
}
