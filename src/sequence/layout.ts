import { type ChannelPlan, simpleChannel, type TimedKeys, valueTypeOf } from './channels.js'
import type { PathData, ValueType } from './data.js'
import { isScreenEffect, pathProperties } from './names.js'
import type { Placement } from './placements.js'
import { Spline } from './spline.js'
import { coverAllTime, type Span, UNSHIFTED } from './timeline.js'

/** From a property's name to its channel. */
export type Channels = Map<string, number>

/** A path, and the stretches of time in which its x (0), y (1) and heading (2) replace a channel's value. */
export interface PathRun {
  readonly spline: Spline
  readonly progress: number
  readonly writes: Span<{ readonly component: number; readonly channel: number }>[]
}

/** Which channel holds what, once every nested file has been laid over the file around it. */
export interface Layout {
  readonly plans: ChannelPlan[]
  readonly entities: Map<string, Channels>
  readonly screen: Channels
  readonly cameras: Map<Placement, Map<string, Channels>>
  readonly paths: PathRun[]
  /** The channels whose final value goes to the host. */
  readonly kept: Set<number>
}

interface Layer extends TimedKeys {
  readonly path?: { readonly run: PathRun; readonly component: number }
}

const ZERO: Layer = { keys: [{ time: 0, value: 0 }], timing: UNSHIFTED }

export function channelsOf(entities: Map<string, Channels>, binding: string): Channels {
  if (!entities.has(binding)) entities.set(binding, new Map())
  return entities.get(binding) as Channels
}

export function layOut(placements: readonly Placement[]): Layout {
  const layout: Layout = {
    plans: [],
    entities: new Map(),
    screen: new Map(),
    cameras: new Map(),
    paths: [],
    kept: new Set(),
  }
  const stacks: { type: ValueType; layers: Span<Layer>[] }[] = []
  const splines = new Map<PathData, Spline>()

  for (const placement of placements) {
    const { cameras = [], tracks = [], paths = [] } = placement.source.data
    const ownCameras = new Map<string, Channels>(cameras.map(({ binding }) => [binding, new Map()]))
    layout.cameras.set(placement, ownCameras)
    const lay = (binding: string, property: string, type: ValueType, layer: Layer, keep?: boolean): void => {
      const onScreen = isScreenEffect(binding, property)
      const owner = onScreen
        ? layout.screen
        : (ownCameras.get(binding) ?? channelsOf(layout.entities, placement.nameOf(binding)))
      let channel = owner.get(property)
      if (channel === undefined) {
        // The screen is clear wherever no file says otherwise.
        channel = stacks.push({ type, layers: onScreen ? [{ from: -Infinity, to: Infinity, item: ZERO }] : [] }) - 1
        owner.set(property, channel)
      }
      stacks[channel].layers.push(placement.span(layer))
      if (keep) layout.kept.add(channel)
    }
    for (const track of tracks) {
      lay(track.binding, track.property, valueTypeOf(track), { keys: track.keys, timing: placement.timing }, track.keep)
    }
    for (const path of paths) {
      const spline = splines.get(path) ?? new Spline(path.points)
      splines.set(path, spline)
      const layers = [...simpleChannel('number', path.keys, placement.timing).spans]
      const run: PathRun = { spline, progress: stacks.push({ type: 'number', layers }) - 1, writes: [] }
      layout.paths.push(run)
      pathProperties(path.orient).forEach((property, component) => {
        lay(path.binding, property, 'number', { ...ZERO, path: { run, component } }, path.keep)
      })
    }
  }

  stacks.forEach(({ type, layers }, channel) => {
    const spans = coverAllTime(layers)
    layout.plans.push({ type, spans })
    for (const { from, to, item } of spans) {
      item.path?.run.writes.push({ from, to, item: { component: item.path.component, channel } })
    }
  })
  return layout
}
