export interface Point {
  readonly x: number
  readonly y: number
}

/** A property's value. A colour is a number, 0xRRGGBB. */
export type PropertyValue = number | string | boolean

export type SoundChannel = 'music' | 'sfx'

export interface Cue {
  readonly time: number
  readonly name: string
  readonly onSkip: 'drop' | 'fire'
  readonly payload?: unknown
}

export interface SequenceSound {
  /** Names the sound in a language's `voices`. */
  readonly id?: string
  readonly time: number
  /** The sequence time at which the sound is cut, if its file has not ended by then. */
  readonly end?: number
  /** Relative to the pack. */
  readonly path: string
  readonly channel: SoundChannel
  readonly gain: number
}

export interface Subtitle {
  /** Names the line in a language's `subtitles`. */
  readonly id?: string
  readonly speaker?: string
  readonly text: string
}

/** A rig that is spawned for as long as the sequence lives. */
export interface SequenceProp {
  readonly binding: string
  /** Relative to the pack. */
  readonly rig: string
}

export interface KeptValue {
  readonly binding: string
  readonly property: string
  readonly value: PropertyValue
}

/** The live values of one binding. Sampling rewrites them in place. */
export interface BindingPose {
  readonly binding: string
  readonly properties: readonly string[]
  /** The rig clip that the sequence plays on this binding now. */
  readonly clip: string | null
  readonly clipTime: number
  /** Undefined when no track drives the property. */
  get(property: string): PropertyValue | undefined
}

/** The world point at the centre of the screen, the magnification, and the roll in degrees. */
export interface CameraPose extends Point {
  readonly zoom: number
  readonly roll: number
  /** The part of `x`, `y` and `roll` that shake added. Subtract it for a steady view. */
  readonly shake?: Point & { readonly roll: number }
}

/** Where a binding stands before any override. Undefined when it is missing. */
export type Locate = (binding: string) => Point | undefined

/** One playback's values. They are a pure function of the time last sampled and of what `locate` answered. */
export interface SequencePose {
  /** In the order of the sequence's `bindings`. */
  readonly bindings: readonly BindingPose[]
  /** Null while the sequence leaves the camera to the host. */
  readonly camera: CameraPose | null
  /** The author's fade, 0 to 1. */
  readonly fade: number
  /** How far the bars are in, 0 to 1. */
  readonly letterbox: number
  /** The same object for as long as the same line shows. */
  readonly subtitle: Subtitle | null
  sample(time: number, locate: Locate): void
}

/** A compiled sequence, with nested sequences flattened in. It is immutable, so playbacks may share it. */
export interface Sequence {
  readonly duration: number
  /** Every entity binding that a track drives or a camera watches, props included. */
  readonly bindings: readonly string[]
  /** In firing order. */
  readonly cues: readonly Cue[]
  readonly sounds: readonly SequenceSound[]
  readonly props: readonly SequenceProp[]
  readonly kept: readonly KeptValue[]
  createPose(): SequencePose
}
