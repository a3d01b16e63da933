import type { SequenceWait, SoundChannel } from './types.js'

/** CSS cubic-bezier handles: x1, y1, x2, y2. */
export type Handles = readonly [number, number, number, number]
export type EaseName = 'linear' | 'hold' | 'ease' | 'ease-in' | 'ease-out' | 'ease-in-out'
export type Ease = EaseName | Handles
export type ValueType = 'number' | 'color' | 'boolean' | 'string'

export interface KeyData<Value = number | string | boolean> {
  readonly time: number
  readonly value: Value
  /** Shapes the stretch that leaves this key. */
  readonly ease?: Ease
}

export interface TrackData {
  readonly binding: string
  readonly property: string
  /** Told from the values when left out. */
  readonly type?: ValueType
  readonly keep?: boolean
  readonly keys: readonly KeyData[]
}

/** As seen on the screen, clockwise from +x. */
export type Heading = 'right' | 'downRight' | 'down' | 'downLeft' | 'left' | 'upLeft' | 'up' | 'upRight'

/** One clip, or clips of which the one nearest to the heading plays. */
export type HeadingClips = string | { readonly [Name in Heading]?: string }

/** Coordinates, or the name of a binding: where that stood when playback began. */
export type PathPoint = readonly number[] | string

export interface PathData {
  readonly binding: string
  readonly points: readonly PathPoint[]
  /** Told from the points when left out. */
  readonly dimensions?: 2 | 3
  readonly straight?: boolean
  readonly orient?: boolean
  readonly walk?: HeadingClips
  readonly idle?: HeadingClips
  readonly keep?: boolean
  /** Each value is a fraction of the path's length. */
  readonly keys: readonly KeyData<number>[]
}

export interface RotationData {
  readonly binding: string
  readonly keep?: boolean
  /** Each value is [pitch, yaw, roll] in degrees, or a quaternion, [x, y, z, w]. */
  readonly keys: readonly KeyData<readonly number[]>[]
}

export interface CameraData {
  readonly binding: string
  readonly follow?: string
  readonly lookAt?: string
  readonly x?: number
  readonly y?: number
  readonly zoom?: number
  readonly roll?: number
  readonly lookWeight?: number
  readonly shake?: number
  readonly shakeRoll?: number
  readonly shakeRate?: number
  readonly seed?: number
  readonly z?: number
  readonly fov?: number
  readonly pitch?: number
  readonly yaw?: number
  readonly lookX?: number
  readonly lookY?: number
  readonly lookZ?: number
}

export interface ShotData {
  readonly time: number
  /** Null hands the view back to the host. */
  readonly camera: string | null
  readonly around?: string
  readonly blend?: number
  readonly ease?: Ease
}

export interface ClipData {
  readonly time: number
  readonly binding: string
  readonly clip: string
  readonly duration?: number
  readonly rate?: number
  readonly offset?: number
}

export interface SubtitleData {
  readonly time: number
  readonly duration: number
  readonly text: string
  readonly speaker?: string
  readonly id?: string
}

/** What sounds and videos have in common. */
export interface MediaData {
  readonly time: number
  readonly channel?: SoundChannel
  readonly gain?: number
  readonly duration?: number
  readonly id?: string
}

export interface SoundData extends MediaData {
  readonly sound: string | readonly string[]
}

export interface VideoData extends MediaData {
  readonly video: string | readonly string[]
  readonly binding?: string
  readonly width?: number
  readonly height?: number
}

export interface CueData {
  readonly time: number
  readonly name: string
  readonly onSkip?: 'drop' | 'fire'
  readonly payload?: unknown
}

export interface PropData {
  readonly binding: string
  readonly rig: string
}

export interface NestedData {
  readonly time: number
  readonly sequence: string
  readonly rate?: number
  /** From the nested file's binding names to this file's. */
  readonly bindings?: readonly { readonly from: string; readonly to: string }[]
}

/** A sequence file, as written. */
export interface SequenceData {
  readonly version: 1
  readonly duration: number
  readonly origin?: string
  readonly tracks?: readonly TrackData[]
  readonly paths?: readonly PathData[]
  readonly rotations?: readonly RotationData[]
  readonly cameras?: readonly CameraData[]
  readonly shots?: readonly ShotData[]
  readonly clips?: readonly ClipData[]
  /** The lines, or the path of a WebVTT or SRT file. */
  readonly subtitles?: readonly SubtitleData[] | string
  readonly sounds?: readonly SoundData[]
  readonly videos?: readonly VideoData[]
  readonly waits?: readonly SequenceWait[]
  readonly cues?: readonly CueData[]
  readonly props?: readonly PropData[]
  readonly sequences?: readonly NestedData[]
}

/** A checked file with the files that it nests. */
export interface SequenceSource {
  readonly data: SequenceData
  /** One for each entry of `data.sequences`. */
  readonly nested: readonly SequenceSource[]
  /** The lines of the file that `data.subtitles` names. */
  readonly subtitles?: readonly SubtitleData[]
  /** Turns a path that the file spells into one relative to the pack. */
  resolve(path: string): string
}
