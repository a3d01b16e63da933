import type { CameraData } from './data.js'
import { type FlatCamera, type FlatShot, NONE, type Target } from './flat.js'
import type { Channels, Layout } from './layout.js'
import { AXES, CAMERA_3D_DEFAULTS, CAMERA_3D_PROPERTIES, CAMERA_DEFAULTS, QUATERNION_PROPERTIES } from './names.js'
import type { Placement } from './placements.js'
import { coverAllTime, eventTime, FOREVER, type Span } from './timeline.js'

const DEFAULT_SHAKE_RATE = 14

/** Adds the channels that the cameras need to the layout. */
export function flattenShots(
  placements: readonly Placement[],
  layout: Layout,
): { cameras: FlatCamera[]; shots: FlatShot[] } {
  const cameras: FlatCamera[] = []
  const layers = placements
    .filter(({ source }) => source.data.shots?.length)
    .map((placement) => placement.span(shotsOf(placement, layout, cameras)))
  const shots: FlatShot[] = []
  for (const { from, to, item } of coverAllTime(turnsOf(layers))) {
    item.forEach((shot, index) => {
      if (shot.from >= to || (item[index + 1]?.from ?? FOREVER) <= from) return
      // A shot that a nested sequence interrupted comes back with a cut.
      shots.push(shot.from < from ? { ...shot, from, settled: from, blend: NONE } : shot)
    })
  }
  return { cameras, shots }
}

/** When each file has the camera: of those that run and have reached their first shot, the one that started last. */
function turnsOf(layers: readonly Span<FlatShot[]>[]): Span<FlatShot[]>[] {
  const ranked = [...layers].sort((a, b) => a.from - b.from)
  const changes = [...new Set(layers.flatMap(({ item, to }) => [item[0].from, to]))].sort((a, b) => a - b)
  const turns: Span<FlatShot[]>[] = []
  for (const from of changes) {
    // A shot on a file's very last frame shows only where no other file has one.
    const winner =
      ranked.findLast(({ item, to }) => item[0].from <= from && from < to) ??
      ranked.findLast(({ item }) => item[0].from === from)
    if (winner && winner.item !== turns.at(-1)?.item) turns.push({ from, to: FOREVER, item: winner.item })
  }
  return turns
}

function shotsOf(placement: Placement, layout: Layout, cameras: FlatCamera[]): FlatShot[] {
  const { data } = placement.source
  const { timing } = placement
  const byName = new Map(
    data.cameras?.map((camera) => [camera.binding, cameras.push(flattenCamera(camera, placement, layout)) - 1]),
  )
  return [...(data.shots ?? [])]
    .sort((a, b) => a.time - b.time)
    .map(({ time, camera, blend = 0, ease = 'ease-in-out' }) => {
      const keys = [
        { time, value: 0, ease },
        { time: time + blend, value: 1 },
      ]
      return {
        from: eventTime(timing, time),
        camera: camera === null ? NONE : (byName.get(camera) as number),
        settled: eventTime(timing, time + blend),
        blend: blend > 0 ? layout.addChannel(keys, timing) : NONE,
      }
    })
}

function flattenCamera(data: CameraData, placement: Placement, layout: Layout): FlatCamera {
  const driven = layout.cameras.get(placement)?.get(data.binding) as Channels
  const origin = layout.markOf(placement.origin)
  const given = (property: string): boolean => driven.has(property) || data[property as keyof CameraData] !== undefined
  const fixed = (property: string, value: number): number => {
    const channel = layout.addChannel([{ time: 0, value }])
    if (origin !== NONE && data.follow === undefined && AXES.includes(property)) {
      layout.shifts.push({ from: -FOREVER, to: FOREVER, item: { from: origin * 3 + AXES.indexOf(property), channel } })
    }
    return channel
  }
  const channelsFor = <Name extends keyof CameraData>(
    defaults: Readonly<Record<Name, number>>,
  ): Record<Name, number> => {
    const entries = Object.entries<number>(defaults)
    return Object.fromEntries(
      entries.map(([name, value]) => [name, driven.get(name) ?? fixed(name, Number(data[name as Name] ?? value))]),
    ) as Record<Name, number>
  }
  const targetOf = (name: string | undefined): Target | undefined => {
    if (name === undefined) return undefined
    const binding = placement.nameOf(name)
    const own = layout.channelsOf(binding)
    const channels = AXES.map((axis) => {
      const channel = own.get(axis)
      return channel !== undefined && layout.plans[channel].type === 'number' ? channel : NONE
    })
    return { binding, channels }
  }
  const { start, rate } = placement.timing
  return {
    channels: channelsFor(CAMERA_DEFAULTS),
    depth: [...CAMERA_3D_PROPERTIES, ...QUATERNION_PROPERTIES].some(given)
      ? {
          ...channelsFor(CAMERA_3D_DEFAULTS),
          quaternion: QUATERNION_PROPERTIES.flatMap((name) => driven.get(name) ?? []),
          aims: ['lookX', 'lookY', 'lookZ'].some(given),
        }
      : undefined,
    follow: targetOf(data.follow),
    lookAt: targetOf(data.lookAt),
    origin,
    seed: ((data.seed ?? 0) % 2 ** 30) | 0,
    noise: { start, rate: rate * (data.shakeRate ?? DEFAULT_SHAKE_RATE) },
  }
}
