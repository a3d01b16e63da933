import type { ChannelPlan } from './channels.js'
import type { ValueType } from './data.js'
import { NONE, type Write } from './flat.js'
import { QUATERNION_PROPERTIES } from './names.js'
import { ON_PATH } from './spline.js'
import { ALWAYS, type Stretch, UNSHIFTED } from './timeline.js'

/** What a track, a path or a rotation of one placed file gives the properties that it drives. */
export interface Layer extends ChannelPlan {
  readonly type: ValueType
  /** When its file runs. */
  readonly during: Stretch
  /** The mark that its positions are offsets from. */
  readonly origin: number
  readonly keep: boolean
  /** A path's or a rotation's results replace the keys: `results` numbers them by property. */
  readonly writes: Write[] | undefined
  readonly results: Readonly<Record<string, number>> | undefined
}

export const ZERO: Layer = {
  type: 'number',
  keys: [{ time: 0, value: 0 }],
  timing: UNSHIFTED,
  during: ALWAYS,
  origin: NONE,
  keep: false,
  writes: undefined,
  results: undefined,
}

const quaternionFrom = (first: number): Record<string, number> =>
  Object.fromEntries(QUATERNION_PROPERTIES.map((name, part) => [name, first + part]))

export const ROTATION_RESULTS = quaternionFrom(0)

export const PATH_RESULTS = {
  x: ON_PATH.X,
  y: ON_PATH.Y,
  z: ON_PATH.Z,
  rotation: ON_PATH.HEADING,
  ...quaternionFrom(ON_PATH.TANGENT),
}

/** Of the layers that keep their value, the one that runs last. */
export function lastKeeper(layers: readonly Layer[]): Layer | undefined {
  return layers
    .filter(({ keep }) => keep)
    .sort((a, b) => a.during.to - b.during.to || a.during.from - b.during.from)
    .at(-1)
}
