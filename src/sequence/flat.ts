import type { ValueType } from './data.js'
import type { Camera3dProperty, CameraProperty } from './names.js'
import type { Span, Stretch, Timing } from './timeline.js'
import type { Sequence, Subtitle } from './types.js'

/** In place of a channel, a mark or a camera. */
export const NONE = -1

/** The curve of a straight stretch, and that of one which keeps its first value. Any other is a curve's number. */
export const LINEAR = -1
export const HOLD = -2

/** The keys of every channel, end to end. A channel is one number over all time. */
export interface FlatChannels {
  readonly types: readonly ValueType[]
  /** Channel n owns the keys from `offsets[n]` up to `offsets[n + 1]`. */
  readonly offsets: ArrayLike<number>
  readonly times: ArrayLike<number>
  /** A boolean is 0 or 1, a string its place in `strings`, and a colour its first cone. */
  readonly values: ArrayLike<number>
  /** The curve of the stretch that leaves each key. */
  readonly eases: ArrayLike<number>
  /** Keys that come into force at a time other than their own, because a nested file takes over or ends. */
  readonly cuts: readonly (readonly [key: number, time: number])[]
  /** x1, y1, x2 and y2 of each curve. */
  readonly handles: ArrayLike<number>
  /** For each colour, its channel and then the first of the two that hold its other cones. */
  readonly colors: readonly number[]
  readonly strings: readonly string[]
}

/** For a stretch of time, result number `from` replaces the value of `channel`. */
export interface Write {
  readonly during: Stretch
  readonly from: number
  readonly channel: number
}

export interface FlatPath {
  /** Offsets from the mark `origin`. A lone number is a mark. */
  readonly points: readonly (readonly number[] | number)[]
  readonly dimensions: number
  readonly origin: number
  readonly progress: number
  /** For a 3D path that orients: 1 turns +z along it, and -1 turns -z. */
  readonly forward?: number
  /** Whether it turns about y alone: all along, or by its end. */
  readonly upright?: 'always' | 'at the end'
  readonly straight?: boolean
  readonly writes: Write[]
}

export interface FlatRotation {
  readonly quaternions: readonly number[]
  /** The channels of the number of the last key passed, and of that number eased towards the next. */
  readonly key: number
  readonly progress: number
  readonly writes: Write[]
}

/** A clip on a binding. It reads `offset` at `start`, and runs at `rate`. */
export interface ClipRun extends Timing {
  /** One clip, or those to choose from by the value of the channel `heading`, each with its angle. */
  readonly clip: string | readonly (readonly [angle: number, clip: string])[]
  readonly heading?: number
  readonly offset: number
}

export interface FlatBinding {
  readonly binding: string
  readonly properties: readonly string[]
  /** One for each property. */
  readonly channels: readonly number[]
  readonly inParent?: boolean
  /** Disjoint, and in order. */
  readonly clips?: readonly Span<ClipRun>[]
}

/** A watched binding, with the channels of its x, y and z. */
export interface Target {
  readonly binding: string
  readonly channels: readonly number[]
}

export interface FlatCamera {
  readonly channels: Readonly<Record<CameraProperty, number>>
  /** What only a 3D camera has. `aims` says that its look point counts with no `lookAt`. */
  readonly depth?: Readonly<Record<Camera3dProperty, number>> & {
    readonly quaternion: readonly number[]
    readonly aims: boolean
  }
  /** It gives nothing but a shake, and so keeps the rest of the host's camera. */
  readonly onlyShakes?: boolean
  readonly follow?: Target
  readonly lookAt?: Target
  /** The mark that stands in for a missing target, and that a look point is an offset from. */
  readonly origin: number
  readonly seed: number
  /** The shake's noise advances by `rate` cells a second from `start`. */
  readonly noise: Timing
}

export interface FlatShot {
  readonly from: number
  /** `NONE` is the host's. */
  readonly camera: number
  /** When the blend from the shot before is over. */
  readonly settled: number
  /** The channel of the blend's progress. */
  readonly blend: number
  readonly around?: Target
}

/** The lines of one placed file. */
export interface FlatSubtitles {
  readonly lines: readonly Span<Subtitle>[]
  /** The subtitle file that they came from. */
  readonly file?: string
  /** The lines that a language may put in their place, each with the entry of its `files`, as the pack spells it. */
  readonly replacements?: readonly (readonly [replaced: string, file: string, lines: readonly Span<Subtitle>[]])[]
}

type Lists = Required<Pick<Sequence, 'cues' | 'sounds' | 'videos' | 'waits' | 'props' | 'marks'>>

/** A checked sequence with its nested files laid in, as plain data. Built packs store it. */
export interface FlatSequence extends Lists {
  readonly version: 1
  readonly duration: number
  readonly channels: FlatChannels
  readonly bindings: readonly FlatBinding[]
  readonly fade: number
  readonly letterbox: number
  readonly paths: readonly FlatPath[]
  readonly rotations: readonly FlatRotation[]
  /** Each adds a coordinate of a mark, three to a mark, to a channel. */
  readonly shifts: readonly Write[]
  readonly cameras: readonly FlatCamera[]
  /** In order. Before the first, the host's camera is used. */
  readonly shots: readonly FlatShot[]
  readonly subtitles: readonly FlatSubtitles[]
  readonly kept: readonly (readonly [binding: string, property: string, channel: number])[]
}
