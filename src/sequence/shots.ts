import { simpleChannel } from './channels.js'
import type { CameraData, ShotData } from './data.js'
import { type Channels, channelsOf, type Layout } from './layout.js'
import { CAMERA_DEFAULTS, CAMERA_PROPERTIES, type CameraProperty } from './names.js'
import type { Placement } from './placements.js'
import { coverAllTime, outerTime, type Timing } from './timeline.js'

const DEFAULT_SHAKE_RATE = 14
export const UNDRIVEN = -1

/** A watched binding, with the channels of its x and y, or `UNDRIVEN`. */
export interface Target {
  readonly binding: string
  readonly x: number
  readonly y: number
}

export interface Camera {
  readonly channels: Readonly<Record<CameraProperty, number>>
  readonly follow: Target | null
  readonly lookAt: Target | null
  readonly seed: number
  /** The shake's noise advances by `rate` cells a second from `start`. */
  readonly noise: Timing
}

export interface Shot {
  readonly camera: Camera | null
  /** When the blend from the shot before is over. */
  readonly settled: number
  /** The channel of the blend's progress, or `UNDRIVEN` for a cut. */
  readonly blend: number
}

/** Shot n starts at `starts[n]`. The first is the host's camera. */
export interface ShotList {
  readonly starts: Float64Array
  readonly shots: readonly Shot[]
}

/** Adds the channels that the cameras need to the layout. */
export function compileShots(placements: readonly Placement[], layout: Layout): ShotList {
  const starts = [-Infinity]
  const shots: Shot[] = [{ camera: null, settled: -Infinity, blend: UNDRIVEN }]
  const layers = placements
    .filter(({ source }) => source.data.shots?.length)
    .map((placement) => placement.span(shotsOf(placement, layout)))
  for (const { from, to, item } of coverAllTime(layers)) {
    item.forEach(({ start, shot }, index) => {
      if (start >= to || (item[index + 1]?.start ?? Infinity) <= from) return
      starts.push(Math.max(start, from))
      // A shot that a nested sequence interrupted comes back with a cut.
      shots.push(start < from ? { ...shot, settled: from, blend: UNDRIVEN } : shot)
    })
  }
  return { starts: Float64Array.from(starts), shots }
}

function shotsOf(placement: Placement, layout: Layout): { start: number; shot: Shot }[] {
  const { cameras = [], shots = [] } = placement.source.data
  const { timing } = placement
  const byName = new Map(cameras.map((camera) => [camera.binding, compileCamera(camera, placement, layout)]))
  const compile = ({ time, camera, blend = 0, ease = 'ease-in-out' }: ShotData): Shot => {
    const keys = [
      { time, value: 0, ease },
      { time: time + blend, value: 1 },
    ]
    return {
      camera: camera === null ? null : (byName.get(camera) as Camera),
      settled: outerTime(timing, time + blend),
      blend: blend > 0 ? layout.plans.push(simpleChannel('number', keys, timing)) - 1 : UNDRIVEN,
    }
  }
  return [...shots]
    .sort((a, b) => a.time - b.time)
    .map((shot) => ({ start: outerTime(timing, shot.time), shot: compile(shot) }))
}

function compileCamera(data: CameraData, placement: Placement, layout: Layout): Camera {
  const driven = layout.cameras.get(placement)?.get(data.binding) as Channels
  const channelOf = (property: CameraProperty): number => {
    const value = data[property] ?? CAMERA_DEFAULTS[property]
    return driven.get(property) ?? layout.plans.push(simpleChannel('number', [{ time: 0, value }])) - 1
  }
  const targetOf = (name: string | undefined): Target | null => {
    if (name === undefined) return null
    const binding = placement.nameOf(name)
    const channels = channelsOf(layout.entities, binding)
    const [x, y] = ['x', 'y'].map((axis) => {
      const channel = channels.get(axis)
      return channel !== undefined && layout.plans[channel].type === 'number' ? channel : UNDRIVEN
    })
    return { binding, x, y }
  }
  const { start, rate } = placement.timing
  return {
    channels: Object.fromEntries(CAMERA_PROPERTIES.map((name) => [name, channelOf(name)])) as Camera['channels'],
    follow: targetOf(data.follow),
    lookAt: targetOf(data.lookAt),
    seed: ((data.seed ?? 0) % 2 ** 30) | 0,
    noise: { start, rate: rate * (data.shakeRate ?? DEFAULT_SHAKE_RATE) },
  }
}
