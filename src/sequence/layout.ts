import { type ChannelPlan, simpleChannel, type TimedKeys, valueTypeOf } from './channels.js'
import type { KeyData, PathData, RotationData, ValueType } from './data.js'
import { type FlatPath, type FlatRotation, NONE, type Write } from './flat.js'
import { AXES, is3dPath, isScreenEffect, pathProperties, QUATERNION_PROPERTIES } from './names.js'
import type { Placement } from './placements.js'
import { fromEulerInPlace, RADIANS } from './quaternion.js'
import { ON_PATH } from './spline.js'
import { coverAllTime, FOREVER, type Span, UNSHIFTED } from './timeline.js'

/** From a property's name to its channel. */
export type Channels = Map<string, number>

/** What one file gives a channel. */
interface Layer extends TimedKeys {
  /** The path or rotation whose result replaces the keys. */
  readonly result?: { readonly writes: Write[]; readonly from: number }
  /** The coordinate of a mark that is added. */
  readonly shift?: number
  readonly keep?: boolean
}

const ZERO: Layer = { keys: [{ time: 0, value: 0 }], timing: UNSHIFTED }

const PATH_RESULTS: Readonly<Record<string, number>> = {
  x: ON_PATH.X,
  y: ON_PATH.Y,
  z: ON_PATH.Z,
  rotation: ON_PATH.HEADING,
  ...Object.fromEntries(QUATERNION_PROPERTIES.map((name, part) => [name, ON_PATH.TANGENT + part])),
}

const always = <Item>(item: Item): Span<Item> => ({ from: -FOREVER, to: FOREVER, item })

/** Which channel holds what, once every nested file has been laid over the file around it. */
export class Layout {
  readonly plans: ChannelPlan[] = []
  readonly entities = new Map<string, Channels>()
  readonly screen: Channels = new Map()
  readonly cameras = new Map<Placement, Map<string, Channels>>()
  /** In the order of each file's `paths`. */
  readonly paths = new Map<Placement, FlatPath[]>()
  readonly rotations: FlatRotation[] = []
  readonly shifts: Write[] = []
  readonly marks = new Map<string, number>()
  /** From a channel to the one whose final value goes to the host in its name. */
  readonly kept = new Map<number, number>()
  /** By channel, for those that files drive. */
  private readonly layers: Span<Layer>[][] = []

  constructor(placements: readonly Placement[]) {
    for (const placement of placements) this.layFile(placement)
    for (const placement of placements) this.layOrigins(placement)
    this.layers.forEach((layers, channel) => {
      const { type } = this.plans[channel]
      const spans = layers.length === 1 ? [always(layers[0].item)] : coverAllTime(layers)
      this.plan(channel, type, spans)
      const keeper = lastKeeper(layers)
      if (!keeper) return
      // A kept track's own last value counts, even where another file drives the property at the end.
      const hidden = keeper.item !== spans.at(-1)?.item
      this.kept.set(channel, hidden ? this.plan(this.plans.length, type, [always(keeper.item)]) : channel)
    })
  }

  /** Makes the name one of the sequence's bindings. */
  channelsOf(binding: string): Channels {
    const channels = this.entities.get(binding) ?? new Map()
    this.entities.set(binding, channels)
    return channels
  }

  markOf(binding: string | undefined): number {
    if (binding === undefined) return NONE
    this.channelsOf(binding)
    if (!this.marks.has(binding)) this.marks.set(binding, this.marks.size)
    return this.marks.get(binding) as number
  }

  addChannel(keys: readonly KeyData[], timing = UNSHIFTED): number {
    return this.plans.push(simpleChannel('number', keys, timing)) - 1
  }

  /** A channel that holds one of a path's results. */
  addPathChannel({ writes }: FlatPath, from: number): number {
    return this.plan(this.plans.length, 'number', [always({ ...ZERO, result: { writes, from } })])
  }

  private plan(channel: number, type: ValueType, spans: Span<Layer>[]): number {
    this.plans[channel] = { type, spans }
    for (const { from, to, item } of spans) {
      item.result?.writes.push({ from, to, item: { from: item.result.from, channel } })
      if (item.shift !== undefined) this.shifts.push({ from, to, item: { from: item.shift, channel } })
    }
    return channel
  }

  private layFile(placement: Placement): void {
    const { cameras = [], tracks = [], paths = [], rotations = [] } = placement.source.data
    const { timing } = placement
    const ownCameras = new Map<string, Channels>(cameras.map(({ binding }) => [binding, new Map()]))
    const followers = new Set(cameras.filter(({ follow }) => follow !== undefined).map(({ binding }) => binding))
    this.cameras.set(placement, ownCameras)
    const lay = (binding: string, property: string, type: ValueType, layer: Layer): void => {
      const onScreen = isScreenEffect(binding, property)
      const owner = onScreen ? this.screen : (ownCameras.get(binding) ?? this.channelsOf(placement.nameOf(binding)))
      // The screen is clear wherever no file says otherwise.
      if (onScreen && !owner.has(property)) this.addLayer(owner, property, type, always(ZERO))
      // A following camera's place is an offset from its target already.
      const shift = type === 'number' && !followers.has(binding) ? this.shiftOf(placement, property) : undefined
      this.addLayer(owner, property, type, placement.span(shift === undefined ? layer : { ...layer, shift }))
    }
    for (const track of tracks) {
      lay(track.binding, track.property, valueTypeOf(track), { keys: track.keys, timing, keep: track.keep })
    }
    const flatPaths = paths.map((path) => {
      const flat = this.flattenPath(path, placement, ownCameras.has(path.binding))
      for (const property of pathProperties(path.orient, is3dPath(path))) {
        const result = { writes: flat.writes, from: PATH_RESULTS[property] }
        lay(path.binding, property, 'number', { ...ZERO, result, keep: path.keep })
      }
      return flat
    })
    this.paths.set(placement, flatPaths)
    for (const rotation of rotations) {
      const { writes } = this.flattenRotation(rotation, placement)
      QUATERNION_PROPERTIES.forEach((property, from) => {
        lay(rotation.binding, property, 'number', { ...ZERO, result: { writes, from }, keep: rotation.keep })
      })
    }
  }

  private addLayer(owner: Channels, property: string, type: ValueType, layer: Span<Layer>): void {
    const channel = owner.get(property)
    if (channel !== undefined) this.layers[channel].push(layer)
    else {
      owner.set(property, this.plans.length)
      this.layers[this.plans.length] = [layer]
      this.plans.push({ type, spans: [] })
    }
  }

  private shiftOf({ origin }: Placement, property: string): number | undefined {
    const axis = origin === undefined ? -1 : AXES.indexOf(property)
    return axis < 0 ? undefined : this.markOf(origin) * 3 + axis
  }

  /** Where a file has an origin, a prop that no track places stands there. */
  private layOrigins(placement: Placement): void {
    if (this.markOf(placement.origin) === NONE) return
    const { props = [], videos = [] } = placement.source.data
    for (const { binding } of [...props, ...videos]) {
      if (binding === undefined) continue
      const owner = this.channelsOf(placement.nameOf(binding))
      for (const axis of ['x', 'y']) {
        if (!owner.has(axis))
          this.addLayer(owner, axis, 'number', always({ ...ZERO, shift: this.shiftOf(placement, axis) }))
      }
    }
  }

  private flattenPath(path: PathData, { timing, origin, nameOf }: Placement, isCamera: boolean): FlatPath {
    const { points } = path
    return {
      // Kept as they are where possible, so that every placement of the file shares one curve.
      points: points.every(Array.isArray)
        ? points
        : points.map((point) => (typeof point === 'string' ? this.markOf(nameOf(point)) : point)),
      dimensions: is3dPath(path) ? 3 : 2,
      origin: this.markOf(origin),
      progress: this.addChannel(path.keys, timing),
      ...(is3dPath(path) && path.orient && { forward: isCamera ? -1 : 1 }),
      writes: [],
    }
  }

  private flattenRotation({ keys }: RotationData, { timing }: Placement): FlatRotation {
    const rotation = {
      quaternions: keys.flatMap(({ value }) => quaternionOf(value)),
      key: this.addChannel(
        keys.map(({ time }, value) => ({ time, value, ease: 'hold' })),
        timing,
      ),
      progress: this.addChannel(
        keys.map(({ time, ease }, value) => ({ time, value, ease })),
        timing,
      ),
      writes: [],
    }
    this.rotations.push(rotation)
    return rotation
  }
}

/** Of the layers that keep their value, the one that runs last. */
function lastKeeper(layers: readonly Span<Layer>[]): Span<Layer> | undefined {
  return layers
    .filter(({ item }) => item.keep)
    .sort((a, b) => a.to - b.to || a.from - b.from)
    .at(-1)
}

function quaternionOf(value: readonly number[]): number[] {
  if (value.length === 4) return value.map((part) => part / Math.hypot(...value))
  const turn = Float64Array.from([...value, 0], (degrees) => degrees * RADIANS)
  fromEulerInPlace(turn, 0)
  return [...turn]
}
