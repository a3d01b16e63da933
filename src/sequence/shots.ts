import type { CameraData, Ease, KeyData } from './data.js'
import { type FlatCamera, type FlatShot, NONE, type Target } from './flat.js'
import type { Layout } from './layout.js'
import { inOrder } from './lists.js'
import { AXES, CAMERA_3D_DEFAULTS, CAMERA_3D_PROPERTIES, CAMERA_DEFAULTS, QUATERNION_PROPERTIES } from './names.js'
import type { Placement } from './placements.js'
import { coverAllTime, eventTime, FOREVER, type Span } from './timeline.js'

const DEFAULT_SHAKE_RATE = 14
const MAKE_3D = [...CAMERA_3D_PROPERTIES, ...QUATERNION_PROPERTIES]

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
  const places = layout.cameras.get(placement)?.places
  const first = cameras.length
  for (const camera of data.cameras ?? []) cameras.push(flattenCamera(camera, placement, layout))
  return inOrder(data.shots ?? [], ({ time }) => time).map(
    ({ time, camera, around, blend = 0, ease = 'ease-in-out' }) => ({
      from: eventTime(timing, time),
      camera: camera === null ? NONE : first + (places?.get(camera) as number),
      settled: eventTime(timing, time + blend),
      blend: blend > 0 ? layout.addChannel(blendKeys(time, blend, ease), timing) : NONE,
      around: targetOf(around, placement, layout),
    }),
  )
}

function blendKeys(time: number, seconds: number, ease: Ease): KeyData[] {
  return [
    { time, value: 0, ease },
    { time: time + seconds, value: 1 },
  ]
}

function targetOf(name: string | undefined, placement: Placement, layout: Layout): Target | undefined {
  if (name === undefined) return undefined
  const binding = placement.nameOf(name)
  const own = layout.entity(binding)
  const channels = AXES.map((axis) => {
    const channel = own.channelOf(axis) ?? own.channelOf(`position.${axis}`)
    return channel !== undefined && layout.plans[channel].type === 'number' ? channel : NONE
  })
  return { binding, channels }
}

function flattenCamera(data: CameraData, placement: Placement, layout: Layout): FlatCamera {
  const driven = layout.cameras.get(placement)?.driven.get(data.binding)
  const origin = layout.markOf(placement.origin)
  const base = data.follow === undefined ? origin : NONE
  const given = (property: string): boolean =>
    data[property as keyof CameraData] !== undefined || driven?.channelOf(property) !== undefined
  const channelsFor = <Name extends keyof CameraData>(
    defaults: Readonly<Record<Name, number>>,
  ): Record<Name, number> => {
    const channels: Record<Name, number> = { ...defaults }
    for (const name in defaults) {
      channels[name] = driven?.channelOf(name) ?? layout.addConstant(name, Number(data[name] ?? defaults[name]), base)
    }
    return channels
  }
  const { start, rate } = placement.timing
  return {
    channels: channelsFor(CAMERA_DEFAULTS),
    depth: MAKE_3D.some(given)
      ? {
          ...channelsFor(CAMERA_3D_DEFAULTS),
          quaternion: QUATERNION_PROPERTIES.flatMap((name) => driven?.channelOf(name) ?? []),
          aims: ['lookX', 'lookY', 'lookZ'].some(given),
        }
      : undefined,
    onlyShakes: ['shake', 'shakeRoll'].some(given) && ![...MAKE_3D, 'x', 'y', 'zoom', 'roll'].some(given),
    follow: targetOf(data.follow, placement, layout),
    lookAt: targetOf(data.lookAt, placement, layout),
    origin,
    seed: ((data.seed ?? 0) % 2 ** 30) | 0,
    noise: { start, rate: rate * (data.shakeRate ?? DEFAULT_SHAKE_RATE) },
  }
}
