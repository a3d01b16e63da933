export interface Point {
  readonly x: number
  readonly y: number
}

/** Where something stands. An exit blend eases to each number that is given here under a driven property's name. */
export interface Place extends Point {
  readonly z?: number
  /** In the unit of the `rotation` track. */
  readonly rotation?: number
  readonly scale?: number
  readonly scaleX?: number
  readonly scaleY?: number
  readonly alpha?: number
  /** A heading in degrees. In 2D, 0 is right and 90 is down. With `z`, it is atan2(dz, dx). */
  readonly facing?: number
  readonly visible?: boolean
  /** Present when the position is in a parent's space, for whatever looks at it or goes to it. */
  toWorld?(place: Place): Place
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
  /** Files to try, in order, where the browser cannot play `path`. */
  readonly fallbacks?: readonly string[]
  readonly channel: SoundChannel
  readonly gain: number
}

/** A video, timed and mixed as a sound is. */
export interface SequenceVideo extends SequenceSound {
  /** Makes it a prop that this binding's tracks place. Without one it fills the screen. */
  readonly binding?: string
  /** A prop's size, in world units. Default: its pixels. */
  readonly width?: number
  readonly height?: number
}

/** A time at which the playhead stops, for a conversation or for the game's signal. */
export interface SequenceWait {
  readonly time: number
  /** Relative to the pack. */
  readonly story?: string
  readonly knot?: string
  readonly signal?: string
  readonly timeout?: number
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
  /** On a `clip` that is to play on, round and round. */
  readonly loop?: true
}

export interface ValueSlot {
  readonly values: Float64Array
  readonly index: number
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
  /** Where sampling leaves the property's number, for reading in bulk. Undefined for a text, or if it is not driven. */
  slotOf(property: string): ValueSlot | undefined
  /** True if `x`, `y` or `z` is a file's own number, which counts in the object's parent and not in the world. */
  inParent?(axis: string): boolean
}

export interface Quaternion extends Point {
  readonly z: number
  readonly w: number
}

/**
 * The world point at the centre of the screen, the magnification, and the roll in degrees. A 3D camera has `z`, `fov`
 * and `quaternion` too, and `x`, `y` and `z` are where it stands.
 */
export interface CameraPose extends Point {
  readonly zoom: number
  readonly roll: number
  readonly z?: number
  /** The vertical field of view, in degrees. */
  readonly fov?: number
  /** Turns a camera that looks down -z, with y up. `roll` comes after it, clockwise about the line of sight. */
  readonly quaternion?: Quaternion
  /** The part of `x`, `y`, `z` and `roll` that shake added. Subtract it for a steady view. */
  readonly shake?: Point & { readonly z?: number; readonly roll: number }
}

/** Where a binding stands before any override. Undefined when it is missing. */
export type Locate = (binding: string) => Place | undefined

/** What a pose asks of the game around it. */
export interface PoseHost {
  readonly locate: Locate
  /** Undefined when the game does not say, and a blend to or from it is then a cut. */
  camera(): CameraPose | undefined
}

/** One playback's values. They are a pure function of the time last sampled and of what `locate` answered. */
export interface SequencePose {
  /** In the order of the sequence's `bindings`. */
  readonly bindings: readonly BindingPose[]
  /** Null while the sequence leaves the camera to the game. */
  readonly camera: CameraPose | null
  /** The author's fade, 0 to 1. */
  readonly fade: number
  /** How far the bars are in, 0 to 1. */
  readonly letterbox: number
  /** The same object for as long as the same line shows. */
  readonly subtitle: Subtitle | null
  /** Every line on show, oldest first, `subtitle` among them. The same array for as long as the same lines show. */
  readonly subtitles: readonly Subtitle[]
  sample(time: number, locate: Locate): void
  /** Samples with the game's camera too. The time comes in an object, since a bare fraction would be garbage. */
  sampleAt(playhead: { readonly time: number }, host: PoseHost): void
  /** Says where the sequence's `marks` stood when playback began. What is measured from one that is left out is not driven. Until this is called, each is at the world's origin. */
  setMarks(places: Readonly<Record<string, Place>>): void
  /** The sequence's `kept`, with the marks applied. */
  keptValues(): readonly KeptValue[]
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
  readonly videos: readonly SequenceVideo[]
  /** In time order. */
  readonly waits: readonly SequenceWait[]
  /** The origin, and the bindings that paths name as points. They are among `bindings`. */
  readonly marks: readonly string[]
  /** Those placed by the file's own numbers, which count in an object's parent. All other positions are the world's. */
  readonly inParent?: readonly string[]
  /** True if a track drives the screen's fade. */
  readonly fadesScreen: boolean
  /** The subtitle files that it names, relative to the pack, before a language replaces any. */
  readonly subtitleFiles: readonly string[]
  createPose(): SequencePose
}
