import { ensure } from '../common/maps.js'
import { type ChannelPlan, type ChannelType, type TimedKeys, valueTypeOf } from './channels.js'
import type { PathData, RotationData } from './data.js'
import { Driven } from './driven.js'
import { type FlatPath, type FlatRotation, NONE, type Write } from './flat.js'
import { type Layer, lastKeeper, PATH_RESULTS, ROTATION_RESULTS, ZERO } from './layer.js'
import { AXES, is3dPath, isScreenEffect, pathProperties, QUATERNION_PROPERTIES, SCREEN } from './names.js'
import type { Placement } from './placements.js'
import { quaternionsOf } from './quaternion.js'
import { ALWAYS, coverAllTime, type Stretch, UNSHIFTED } from './timeline.js'

interface FileCameras {
  /** From a name to its place in the file's list. */
  readonly places: ReadonlyMap<string, number>
  /** Those that something drives. */
  readonly driven: Map<string, Driven>
}

const newDriven = (binding: string): Driven => new Driven(binding)

/** Which channel holds what, once every nested file has been laid over the file around it. */
export class Layout {
  readonly plans: ChannelPlan[] = []
  readonly entities = new Map<string, Driven>()
  readonly screen = new Driven(SCREEN)
  readonly cameras = new Map<Placement, FileCameras>()
  /** In the order of each file's `paths`. */
  readonly paths = new Map<Placement, FlatPath[]>()
  readonly rotations: FlatRotation[] = []
  readonly shifts: Write[] = []
  readonly marks = new Map<string, number>()
  /** Each with the channel whose final value goes to the host. */
  readonly kept: [binding: string, property: string, channel: number][] = []
  /** Every layer of each channel that has several. The plan of any other driven channel is its one layer. */
  private readonly contested = new Map<number, Layer[]>()
  private readonly constants = new Map<number, number>()

  constructor(placements: readonly Placement[]) {
    for (const placement of placements) this.layFile(placement)
    for (const placement of placements) this.layOrigins(placement)
    for (const entity of this.entities.values()) this.settle(entity)
    for (const { driven } of this.cameras.values()) for (const camera of driven.values()) this.settle(camera)
    this.settle(this.screen)
  }

  /** Makes the name one of the sequence's bindings. */
  entity(binding: string): Driven {
    return ensure(this.entities, binding, newDriven)
  }

  markOf(binding: string | undefined): number {
    if (binding === undefined) return NONE
    this.entity(binding)
    return ensure(this.marks, binding, () => this.marks.size)
  }

  addChannel(keys: TimedKeys['keys'], timing = UNSHIFTED, type: ChannelType = 'number'): number {
    return this.plans.push({ type, keys, timing }) - 1
  }

  /** A channel for a property that nothing drives. A position is an offset from the mark `origin`. */
  addConstant(property: string, value: number, origin: number): number {
    if (origin === NONE || !AXES.includes(property)) return ensure(this.constants, value, this.addFixed)
    return this.addAlone(property, { ...ZERO, keys: [{ time: 0, value }], origin })
  }

  /** A channel that holds a path's heading. */
  addHeading({ writes }: FlatPath): number {
    return this.addAlone('rotation', { ...ZERO, writes, results: PATH_RESULTS })
  }

  private readonly addFixed = (value: number): number => this.addChannel([{ time: 0, value }])

  private addAlone(property: string, layer: Layer): number {
    this.apply(layer, property, this.plans.length, ALWAYS)
    return this.plans.push(layer) - 1
  }

  /** Lists what happens to the channel after its keys are sampled. */
  private apply({ writes, results, origin }: Layer, property: string, channel: number, during: Stretch): void {
    if (results) writes?.push({ during, from: results[property], channel })
    const axis = origin === NONE ? -1 : AXES.indexOf(property)
    if (axis >= 0) this.shifts.push({ during, from: origin * 3 + axis, channel })
  }

  private settle({ binding, properties, channels }: Driven): void {
    for (let index = 0; index < channels.length; index++) {
      const keeper = this.settleChannel(properties[index], channels[index])
      if (keeper !== NONE) this.kept.push([binding, properties[index], keeper])
    }
  }

  /** Gives the channel to each of its layers in turn. Returns the channel that holds its kept value, if it has one. */
  private settleChannel(property: string, channel: number): number {
    const layers = this.contested.get(channel)
    if (!layers) {
      const layer = this.plans[channel] as Layer
      this.apply(layer, property, channel, ALWAYS)
      return layer.keep ? channel : NONE
    }
    const turns = coverAllTime(layers.map((item) => ({ ...item.during, item })))
    this.plans[channel] = { ...layers[0], turns }
    for (const { from, to, item } of turns) this.apply(item, property, channel, { from, to })
    const keeper = lastKeeper(layers)
    if (!keeper) return NONE
    // A kept track's own last value counts, even where another file drives the property at the end.
    return keeper === turns.at(-1)?.item ? channel : this.addAlone(property, keeper)
  }

  private layFile(placement: Placement): void {
    const { cameras = [], tracks = [], paths = [], rotations = [] } = placement.source.data
    const { timing } = placement
    const during = placement.span(null)
    const places = new Map<string, number>()
    for (let index = 0; index < cameras.length; index++) places.set(cameras[index].binding, index)
    const driven = new Map<string, Driven>()
    this.cameras.set(placement, { places, driven })
    const lay = (
      { binding, keep = false, points }: { binding: string; keep?: boolean; points?: PathData['points'] },
      properties: readonly string[],
      { type = 'number', keys = ZERO.keys, timing = UNSHIFTED, writes, results }: Partial<Layer>,
    ): void => {
      const camera = places.has(binding) ? cameras[places.get(binding) as number] : undefined
      const onScreen = isScreenEffect(binding, properties[0])
      const owner = onScreen
        ? this.screen
        : camera
          ? ensure(driven, binding, newDriven)
          : this.entity(placement.nameOf(binding))
      // The screen is clear wherever no file says otherwise.
      if (onScreen && owner.channelOf(properties[0]) === undefined) this.addLayer(owner, properties[0], ZERO)
      // A following camera's place is an offset from its target already.
      const isPlaced = type === 'number' && camera?.follow === undefined && AXES.includes(properties[0])
      const origin = isPlaced ? this.markOf(placement.origin) : NONE
      const isMeasured = origin !== NONE || points?.some((point) => typeof point === 'string')
      if ((isPlaced && !isMeasured) || properties[0].startsWith('position.')) owner.inParent = true
      const layer = { type, keys, timing, during, origin, keep, writes, results }
      for (const property of properties) this.addLayer(owner, property, layer)
    }
    for (const track of tracks) lay(track, [track.property], { type: valueTypeOf(track), keys: track.keys, timing })
    const flatPaths = paths.map((path) => {
      const flat = this.flattenPath(path, placement, places.has(path.binding))
      const properties = pathProperties(path.orient, flat.dimensions === 3)
      lay(path, properties, { writes: flat.writes, results: PATH_RESULTS })
      return flat
    })
    this.paths.set(placement, flatPaths)
    for (const rotation of rotations) {
      const { writes } = this.flattenRotation(rotation, placement)
      lay(rotation, QUATERNION_PROPERTIES, { writes, results: ROTATION_RESULTS })
    }
  }

  private addLayer(owner: Driven, property: string, layer: Layer): void {
    const channel = owner.channelOf(property)
    if (channel === undefined) owner.add(property, this.plans.push(layer) - 1)
    else this.contest(channel).push(layer)
  }

  private contest(channel: number): Layer[] {
    return ensure(this.contested, channel, () => [this.plans[channel] as Layer])
  }

  /** Where a file has an origin, a prop that no track places stands there. */
  private layOrigins(placement: Placement): void {
    const layer = { ...ZERO, origin: this.markOf(placement.origin) }
    if (layer.origin === NONE) return
    const { props = [], videos = [] } = placement.source.data
    for (const { binding } of [...props, ...videos]) {
      if (binding === undefined) continue
      const owner = this.entity(placement.nameOf(binding))
      for (const axis of ['x', 'y']) if (owner.channelOf(axis) === undefined) this.addLayer(owner, axis, layer)
    }
  }

  private flattenPath(path: PathData, { timing, origin, nameOf }: Placement, isCamera: boolean): FlatPath {
    const { points } = path
    const is3d = is3dPath(path)
    return {
      // Kept as they are where possible, so that every placement of the file shares one curve.
      points: points.every(Array.isArray)
        ? points
        : points.map((point) => (typeof point === 'string' ? this.markOf(nameOf(point)) : point)),
      dimensions: is3d ? 3 : 2,
      origin: this.markOf(origin),
      progress: this.addChannel(path.keys, timing),
      forward: is3d && path.orient ? (isCamera ? -1 : 1) : undefined,
      upright: (path.walk ?? path.idle) ? 'always' : path.keep ? 'at the end' : undefined,
      straight: path.straight,
      writes: [],
    }
  }

  private flattenRotation({ keys }: RotationData, { timing }: Placement): FlatRotation {
    const rotation = {
      quaternions: quaternionsOf(keys),
      key: this.addChannel(keys, timing, 'key'),
      progress: this.addChannel(keys, timing, 'progress'),
      writes: [],
    }
    this.rotations.push(rotation)
    return rotation
  }
}
